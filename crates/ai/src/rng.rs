/// This generator gives the same numbers on every platform.
pub(crate) type SeededRng = rand::rngs::Xoshiro256PlusPlus;
