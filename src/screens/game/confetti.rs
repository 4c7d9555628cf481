use leptos::prelude::*;
use sternhalma_client::game::Colour;

const PIECES: usize = 36;

/// Falls once over the board. `style` says when the last marble lands.
#[component]
pub fn Confetti(style: String) -> impl IntoView {
    // Steps that share no factor with their range scatter the pieces without a random number.
    let piece = |index: usize| {
        let style = format!("--x:{};--lag:{}", index * 37 % 100, index * 7 % 11);
        view! { <i class=Colour::ALL[index % Colour::ALL.len()].key() style=style /> }
    };
    view! { <div class="confetti" style=style>{(0..PIECES).map(piece).collect_view()}</div> }
}
