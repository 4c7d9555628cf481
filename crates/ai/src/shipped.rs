//! The nets that come with the crate. `docs/engine.md` has the command that trains them.

use std::sync::OnceLock;

use sternhalma_net::{MOVE, Net, Outlook};
use sternhalma_rules::{Ending, Players, Position, Seat};

pub(crate) fn net_for(players: Players) -> &'static Net {
    static NETS: [OnceLock<Net>; 4] = [const { OnceLock::new() }; 4];
    let (net, bytes): (_, &[u8]) = match players {
        Players::Two => (&NETS[0], include_bytes!("../weights/2.net")),
        Players::Three => (&NETS[1], include_bytes!("../weights/3.net")),
        Players::Four => (&NETS[2], include_bytes!("../weights/4.net")),
        Players::Six => (&NETS[3], include_bytes!("../weights/6.net")),
    };
    net.get_or_init(|| Net::from_bytes(bytes).expect("the shipped weights are whole"))
}

/// How many more moves `seat` should need to fill its target, by the net alone. It is 0 once that is done.
///
/// ```
/// use sternhalma_ai::moves_to_go;
/// use sternhalma_rules::{Players, Position, Seat};
///
/// assert!((25.0..45.0).contains(&moves_to_go(&Position::start(Players::Two), Seat::FIRST)));
/// ```
pub fn moves_to_go(position: &Position, seat: Seat) -> f32 {
    let has_won = position.outcome().is_some_and(|end| end.ending() == Ending::Filled && end.is_winner(seat));
    if has_won || position.has_finished(seat) || seat.index() >= position.players().count() {
        return 0.0;
    }
    Outlook::new(net_for(position.players()), position).moves_to_go(seat).max(MOVE) as f32 / MOVE as f32
}
