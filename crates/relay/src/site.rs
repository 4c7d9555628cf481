//! The built site, with its compressed copies, and its caching and security headers.

use std::{fmt::Write, path::Path};

use anyhow::{Result, ensure};
use axum::{
    Router,
    body::{self, Body},
    extract::{Request, State},
    http::{
        HeaderValue, StatusCode, Uri,
        header::{CONTENT_SECURITY_POLICY, CONTENT_TYPE},
    },
    middleware::{self, Next},
    response::Response,
};
use base64::{Engine, prelude::BASE64_STANDARD};
use sha2::{Digest, Sha256};
use tower_http::services::ServeDir;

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
    // Compressing for each request would take the processor from the rooms.
    let files = ServeDir::new(folder).precompressed_br().precompressed_gzip();
    Ok(Router::new()
        .fallback_service(files.clone())
        .layer(middleware::from_fn_with_state(files, add_policy))
        .layer(middleware::from_fn(add_headers)))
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
async fn add_policy(State(files): State<ServeDir>, request: Request, next: Next) -> Result<Response, StatusCode> {
    let uri = request.uri().clone();
    let mut response = next.run(request).await;
    // A 304's headers would replace those that the browser has kept with the page.
    if response.status() == StatusCode::NOT_MODIFIED {
        return Ok(response);
    }
    let mut policy = POLICY.to_owned();
    if response.headers().get(CONTENT_TYPE).is_some_and(|kind| kind.as_bytes().starts_with(b"text/html")) {
        let page = read_page(files, uri).await.map_err(|_| StatusCode::INTERNAL_SERVER_ERROR)?;
        for script in inline_scripts(&page) {
            let _ = write!(policy, " 'sha256-{}'", BASE64_STANDARD.encode(Sha256::digest(script)));
        }
    }
    response.headers_mut().insert(CONTENT_SECURITY_POLICY, policy.try_into().expect("the policy is ASCII"));
    Ok(response)
}

/// The whole of it as text, where a response may hold a compressed copy, a range or nothing.
async fn read_page(mut files: ServeDir, uri: Uri) -> Result<String> {
    let response = files.try_call(Request::get(uri).body(Body::empty())?).await?;
    let page = body::to_bytes(Body::new(response.into_body()), usize::MAX).await?;
    Ok(String::from_utf8_lossy(&page).into_owned())
}

/// The page's programs, like `/sternhalma-app-4103b3af8d2001ff_bg.wasm`, and whatever is in a folder like
/// `/worker-4103b3af8d2001ff/`.
fn is_named_by_content(path: &str) -> bool {
    let is_hex = |text: &str| text.bytes().all(|digit| digit.is_ascii_hexdigit());
    let Some((folder, file)) = path.rsplit_once('/') else { return false };
    if let Some(rest) = file.strip_prefix("sternhalma-app-") {
        // trunk drops the zeros that a hash begins with, so its length varies.
        return rest.split_once(['.', '_']).is_some_and(|(hash, _)| is_hex(hash));
    }
    folder.rsplit_once('-').is_some_and(|(_, hash)| hash.len() == 16 && is_hex(hash))
}

fn inline_scripts(html: &str) -> impl Iterator<Item = &str> {
    html.split("<script").skip(1).filter_map(|rest| Some(rest.split_once('>')?.1.split_once("</script>")?.0))
}
