use std::path::Path;

use anyhow::{Result, ensure};
use axum::{
    Router,
    http::{HeaderValue, header::CACHE_CONTROL},
};
use tower_http::{services::ServeDir, set_header::SetResponseHeaderLayer};

/// Serves the files in `folder`.
pub fn routes(folder: &Path) -> Result<Router> {
    ensure!(
        folder.join("index.html").is_file(),
        "{} holds no index.html: build the site with `cargo xtask build`",
        folder.display()
    );
    // A file can keep its name from one build to the next, so browsers must ask before reusing it.
    let revalidate = SetResponseHeaderLayer::overriding(CACHE_CONTROL, HeaderValue::from_static("no-cache"));
    Ok(Router::new().fallback_service(ServeDir::new(folder)).layer(revalidate))
}
