//! "Stop their ladder". Every reply to every move is measured, which is the proof.

use sternhalma_rules::{Move, Players, Position};

use super::solution::{MAX_ANSWERS, Solution, jumps};

/// The next seat threatens to gain this much at least, and the answer leaves it no more than half of that.
const MIN_THREAT_ROWS: i8 = 8;

/// It is graded by the jumps of its simplest answer, and a third player makes it harder. More would hide the threat.
pub fn solve(position: &Position) -> Option<Solution> {
    let rival = position.players().seat_on_turn(position.turns_played() + 1);
    let threat = position.on_turn_of(rival).longest_advance();
    if threat < MIN_THREAT_ROWS || position.players().count() > 3 {
        return None;
    }
    let reply = |play: Move| Some((play, position.after(&play.into()).ok()?.longest_advance()));
    let replies: Vec<(Move, i8)> = position.legal_moves().into_iter().filter_map(reply).collect();
    let least = replies.iter().map(|&(_, rows)| rows).min()?;
    let answers: Vec<Move> = replies.iter().filter(|&&(_, rows)| rows == least).map(|&(play, _)| play).collect();
    // A longest advance would be played with no thought of the threat, and a retreat is too dear to teach.
    let is_worth_finding = |&play: &Move| (0..position.longest_advance()).contains(&position.rows_gained(play));
    if least < 1 || 2 * least > threat || answers.len() > MAX_ANSWERS || !answers.iter().all(is_worth_finding) {
        return None;
    }
    let best = answers.into_iter().min_by_key(|&play| (jumps(position, play), play))?;
    let grade = jumps(position, best) - 1 + usize::from(position.players() == Players::Three);
    Some(Solution { grade: grade.min(2), line: vec![best] })
}
