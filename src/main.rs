//! The page's entry point.

fn main() {
    sternhalma_app::start();
}
