use std::fmt::Write;

use leptos::prelude::*;
use qrcodegen::{QrCode, QrCodeEcc};
use sternhalma_client::view::Message;

use crate::words::say;

/// The blank border that scanners need, in modules.
const MARGIN: i32 = 4;

/// Nothing for a text of thousands of characters.
pub fn qr_code(text: &str) -> Option<impl IntoView + use<>> {
    let code = QrCode::encode_binary(text.as_bytes(), QrCodeEcc::Low).ok()?;
    let mut dark = String::new();
    for (x, y) in (0..code.size().pow(2)).map(|index| (index % code.size(), index / code.size())) {
        if code.get_module(x, y) {
            let _ = write!(dark, "M{} {}h1v1h-1z", x + MARGIN, y + MARGIN);
        }
    }
    let view_box = format!("0 0 {0} {0}", code.size() + 2 * MARGIN);
    Some(view! { <svg class="qr" viewBox=view_box role="img" aria-label=say(Message::QrCode)><path d=dark /></svg> })
}
