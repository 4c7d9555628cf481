//! The built site, with its compression, caching and security headers.

use std::{fmt::Write, path::Path};

use anyhow::{Result, ensure};
use axum::{
    Router,
    body::{self, Body},
    extract::Request,
    http::{
        HeaderValue, StatusCode,
        header::{CONTENT_SECURITY_POLICY, CONTENT_TYPE},
    },
    middleware::{self, Next},
    response::Response,
};
use base64::{Engine, prelude::BASE64_STANDARD};
use sha2::{Digest, Sha256};
use tower_http::{compression::CompressionLayer, services::ServeDir};

/// Any relay is allowed because `relay.json` can name one. Inline styles place the marbles.
const POLICY: &str = "default-src 'self'; connect-src 'self' ws: wss:; style-src 'self' 'unsafe-inline'; \
                      object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; \
                      script-src 'self' 'wasm-unsafe-eval'";

/// Serves the files in `folder`.
pub fn routes(folder: &Path) -> Result<Router> {
    ensure!(
        folder.join("index.html").is_file(),
        "{} holds no index.html: build the site with `cargo xtask build`",
        folder.display()
    );
    let files = Router::new().fallback_service(ServeDir::new(folder));
    Ok(files
        .layer(middleware::from_fn(add_policy))
        .layer(middleware::from_fn(add_headers))
        .layer(CompressionLayer::new()))
}

async fn add_headers(request: Request, next: Next) -> Response {
    let never_changes = is_named_by_content(request.uri().path());
    let mut response = next.run(request).await;
    let is_found = response.status().is_success() || response.status() == StatusCode::NOT_MODIFIED;
    let headers = [
        ("cache-control", if is_found && never_changes { "public, max-age=31536000, immutable" } else { "no-cache" }),
        ("cross-origin-opener-policy", "same-origin"),
        ("referrer-policy", "no-referrer"),
        ("x-content-type-options", "nosniff"),
    ];
    for (name, value) in headers {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

/// Made from each page as it is served, since the site can be rebuilt while the relay runs.
async fn add_policy(request: Request, next: Next) -> Result<Response, StatusCode> {
    let (mut head, mut body) = next.run(request).await.into_parts();
    let mut policy = POLICY.to_owned();
    if head.headers.get(CONTENT_TYPE).is_some_and(|kind| kind.as_bytes().starts_with(b"text/html")) {
        let page = body::to_bytes(body, usize::MAX).await.map_err(|_| StatusCode::INTERNAL_SERVER_ERROR)?;
        for script in inline_scripts(&String::from_utf8_lossy(&page)) {
            let _ = write!(policy, " 'sha256-{}'", BASE64_STANDARD.encode(Sha256::digest(script)));
        }
        body = Body::from(page);
    }
    // A 304 has no page to hash, and its headers would replace those that the browser has kept.
    if head.status != StatusCode::NOT_MODIFIED {
        head.headers.insert(CONTENT_SECURITY_POLICY, policy.try_into().expect("the policy is ASCII"));
    }
    Ok(Response::from_parts(head, body))
}

/// Whatever is in a folder like `/app-4103b3af8d2001ff/`.
fn is_named_by_content(path: &str) -> bool {
    let folder = path.rsplit_once('/').and_then(|(folder, _)| folder.rsplit_once('-'));
    folder.is_some_and(|(_, hash)| hash.len() == 16 && hash.bytes().all(|digit| digit.is_ascii_hexdigit()))
}

fn inline_scripts(html: &str) -> impl Iterator<Item = &str> {
    html.split("<script").skip(1).filter_map(|rest| Some(rest.split_once('>')?.1.split_once("</script>")?.0))
}
