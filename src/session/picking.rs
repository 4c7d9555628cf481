//! How a person's taps, drops and typing become a move.

use sternhalma_rules::{Hole, HouseRule, IllegalMove, Move, ParseMoveError, Position, Seat, WrittenMove};

use super::{Gesture, Session, table::landings_from};

/// Why the last gesture did nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Refusal {
    /// Why the picked marble cannot go to this hole.
    Illegal(IllegalMove, Hole),
    /// The marble belongs to this other seat.
    NotYours(Seat),
    HemmedIn,
    /// The turn belongs to a computer, or to someone elsewhere.
    OthersTurn,
    Mistyped(ParseMoveError),
    TypedIllegal(IllegalMove),
}

/// What `path` becomes when `hole` is chosen next: cut back to it, one hop longer, or else the shortest way there.
pub(super) fn path_to(position: &Position, path: &[Hole], hole: Hole) -> Result<Vec<Hole>, IllegalMove> {
    if let Some(index) = path.iter().position(|&stop| stop == hole) {
        return Ok(path[..=index].to_vec());
    }
    let longer = WrittenMove::try_from(&[path, &[hole]].concat()[..]).ok().and_then(|hops| position.route(&hops).ok());
    let route = longer.map_or_else(|| position.route(&Move::Marble { from: path[0], to: hole }.into()), Ok)?;
    Ok(route.holes().to_vec())
}

/// As a chain sees it on its way, when it may land where it may not rest.
fn in_passing(position: &Position) -> Position {
    position.with_rules(position.rules().with(HouseRule::NoResting, false).with(HouseRule::StayInTarget, false))
}

/// The house rule that alone keeps the marble on `from` where it is, or else the other marbles.
fn why_stuck(position: &Position, from: Hole) -> Refusal {
    let barred = landings_from(&in_passing(position), from).iter().next();
    let fault = barred.and_then(|to| Some(Refusal::Illegal(path_to(position, &[from], to).err()?, to)));
    fault.unwrap_or(Refusal::HemmedIn)
}

impl Session {
    /// Whether a marble is picked.
    pub const fn is_holding(&self) -> bool {
        !self.path.is_empty()
    }

    /// Whether a move is on the board, waiting to be confirmed.
    pub const fn is_confirming(&self) -> bool {
        self.path.len() > 1
    }

    /// Whether that move may end where it stands.
    pub fn can_confirm(&self) -> bool {
        self.is_confirming() && self.unfit_landing().is_none()
    }

    /// Whether the last gesture, or the last move that was typed, was turned down.
    pub const fn has_refused(&self) -> bool {
        self.refusal.is_some()
    }

    pub(super) fn touch(&mut self, gesture: Gesture) -> Result<(), Refusal> {
        match gesture {
            Gesture::Cancel => self.set_path(Vec::new()),
            Gesture::Back => self.set_path(self.path[..self.path.len().saturating_sub(1)].to_vec()),
            Gesture::Confirm => self.confirm()?,
            Gesture::Tap(hole) => self.choose(hole, true)?,
            Gesture::Drop(hole) => {
                self.choose(hole, false)?;
                // The player has carried the marble there already.
                self.travels.clear();
            }
        }
        Ok(())
    }

    /// Plays at once: whoever types a move has confirmed it with Enter.
    pub(super) fn play_typed(&mut self, text: &str) -> Result<(), Refusal> {
        if self.human_to_move().is_none() && !self.table.is_over() {
            return Err(Refusal::OthersTurn);
        }
        self.human_to_move().ok_or(Refusal::TypedIllegal(IllegalMove::GameOver))?;
        self.play(&WrittenMove::from_typing(text).map_err(Refusal::Mistyped)?).map_err(|cause| match cause {
            IllegalMove::NotYourMarble { owner, .. } => Refusal::NotYours(owner),
            cause => Refusal::TypedIllegal(cause),
        })
    }

    fn choose(&mut self, hole: Hole, can_pick: bool) -> Result<(), Refusal> {
        let position = *self.table.position();
        let Some(me) = self.human_to_move() else {
            return position.owner(hole).filter(|_| !self.table.is_over()).map_or(Ok(()), |_| Err(Refusal::OthersTurn));
        };
        // A slip puts a marble down, but does not undo a chain that is half built.
        let before = if self.is_confirming() { self.path.clone() } else { std::mem::take(&mut self.path) };

        match position.owner(hole) {
            _ if before == [hole] => {}
            Some(owner) if owner == me && can_pick && !before.contains(&hole) => {
                if self.table.landings_from(hole).is_empty() {
                    return Err(why_stuck(&position, hole));
                }
                self.set_path(vec![hole]);
            }
            Some(owner) if before.is_empty() && can_pick => return Err(Refusal::NotYours(owner)),
            _ if before.is_empty() => {}
            _ => {
                let is_by_hops = self.preferences.confirm_moves && before[0].distance(hole) > 1;
                let board = if is_by_hops { in_passing(&position) } else { position };
                self.set_path(path_to(&board, &before, hole).map_err(|cause| Refusal::Illegal(cause, hole))?);
                if !self.preferences.confirm_moves {
                    let travel = self.path.clone();
                    self.confirm()?;
                    self.travels.push(travel);
                }
            }
        }
        Ok(())
    }

    /// The marble stands on its landing already, so it does not hop again.
    fn confirm(&mut self) -> Result<(), Refusal> {
        if let (Ok(written), Some(&landing)) = (WrittenMove::try_from(&self.path[..]), self.path.last()) {
            self.play(&written).map_err(|cause| Refusal::Illegal(cause, landing))?;
            self.travels.clear();
        }
        Ok(())
    }

    /// Why the chain that is being built may not end where it now stands.
    pub(super) fn unfit_landing(&self) -> Option<Refusal> {
        let cause = self.table.position().route(&WrittenMove::try_from(&self.path[..]).ok()?).err()?;
        Some(Refusal::Illegal(cause, *self.path.last()?))
    }

    /// The marble hops on, or back the way that it came.
    fn set_path(&mut self, new: Vec<Hole>) {
        let old = std::mem::replace(&mut self.path, new);
        let shared = old.iter().zip(&self.path).take_while(|(old, new)| old == new).count();
        let back = old.iter().skip(shared.saturating_sub(1)).rev();
        let on = self.path.iter().skip(shared).filter(|_| self.is_confirming());
        let mut travel: Vec<Hole> = back.chain(on).copied().collect();
        travel.dedup();
        if travel.len() > 1 {
            self.travels = vec![travel];
        }
    }
}
