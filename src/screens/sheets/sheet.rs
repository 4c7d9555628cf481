#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sheet {
    Preferences,
    Options,
    Share,
    Keys,
    StudyKeys,
    RuleChoice,
    RulesInPlay,
}
