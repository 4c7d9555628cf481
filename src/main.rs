//! The page's entry point.

fn main() {
    sternhalma_app::start(env!("CARGO_PKG_VERSION"));
}
