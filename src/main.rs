//! The page's entry point.

fn main() {
    sternhalma_app::start(option_env!("STERNHALMA_VERSION").unwrap_or(env!("CARGO_PKG_VERSION")));
}
