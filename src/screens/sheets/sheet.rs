#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sheet {
    Preferences,
    Options,
    Language,
    Share,
    Keys,
    StudyKeys,
    Ways,
    RuleChoice,
    RulesInPlay,
    Reactions,
    SeatLink,
}
