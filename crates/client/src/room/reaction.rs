/// Something that a player can say. Each reader gets it in their own language. It is exhaustive, as each has its words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Reaction {
    GoodLuck,
    GoodMove,
    Oops,
    Thanks,
    GoodGame,
}

impl Reaction {
    /// In the order in which they are shown.
    pub const ALL: [Self; 5] = [Self::GoodLuck, Self::GoodMove, Self::Oops, Self::Thanks, Self::GoodGame];

    /// Its name in a log.
    pub(super) fn key(self) -> &'static str {
        self.into()
    }
}
