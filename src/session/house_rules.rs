//! The house rules in a player's words.

use sternhalma_rules::{HouseRule, HouseRules, IllegalMove};

/// What people call `rule`.
pub const fn rule_name(rule: HouseRule) -> &'static str {
    ["Long jumps", "No resting", "Stay in target", "Sealed holes"][rule as usize]
}

/// "Standard rules", or like "Long jumps, No resting".
pub fn rule_names(rules: HouseRules) -> String {
    match rules {
        HouseRules::STANDARD => "Standard rules".to_owned(),
        _ => rules.iter().map(rule_name).collect::<Vec<_>>().join(", "),
    }
}

/// What `rule` changes, in one sentence.
pub const fn rule_effect(rule: HouseRule) -> &'static str {
    match rule {
        HouseRule::LongJumps => "Jump one marble from any distance along a clear line, and land as far beyond it.",
        HouseRule::NoResting => "A move may pass through the four points at your sides, but not end in one.",
        HouseRule::StayInTarget => "A marble in your target may move about in it, but not end a move outside it.",
        HouseRule::SealedHoles => "A hole in your target that other players’ marbles wall in counts as filled.",
    }
}

/// Why a move is refused, if a house rule is the cause.
pub(super) const fn rule_broken(cause: IllegalMove) -> Option<&'static str> {
    match cause {
        IllegalMove::UnevenJump => Some("Long jumps: cross one marble, and land as far beyond it."),
        IllegalMove::RestsInOtherPoint(_) => Some("No resting: a move may not end in that point."),
        IllegalMove::LeavesTarget(_) => Some("Stay in target: that marble must end in its target."),
        _ => None,
    }
}
