/// This generator gives the same numbers on every platform.
pub type SeededRng = rand::rngs::Xoshiro256PlusPlus;
