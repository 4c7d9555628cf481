//! [`Weights`] as bytes. `docs/formats.md` has the layout.

use sternhalma_rules::{PlayerCountError, Players};

use crate::{Weights, input_count};

const MAGIC: &[u8] = b"sternhalma-net";
const VERSION: u8 = 1;

/// Why some bytes or numbers are not a net.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WeightsError {
    /// The bytes do not start as weights do.
    #[error("this is not a file of weights")]
    NotWeights,
    /// The format is of another version.
    #[error("these weights are in version {0} of the format, and this program reads version {VERSION}")]
    Version(u8),
    /// The number of players is impossible.
    #[error(transparent)]
    Players(#[from] PlayerCountError),
    /// The number of units is impossible.
    #[error("a net has a multiple of {step} units up to {most}, not {0}", step = Weights::LANES, most = Weights::MAX_WIDTH)]
    Width(usize),
    /// There are more or fewer numbers than the players and the width call for.
    #[error("the weights are cut short, or run on past their end")]
    Length,
    /// A head weight would overflow.
    #[error("an output weight is beyond {}", Weights::HEAD_LIMIT)]
    OutOfRange,
}

impl Weights {
    /// Reads what [`Self::to_bytes`] wrote.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, WeightsError> {
        let mut rest = bytes.strip_prefix(MAGIC).ok_or(WeightsError::NotWeights)?;
        let version = read_i8s(&mut rest, 1)?[0] as u8;
        if version != VERSION {
            return Err(WeightsError::Version(version));
        }
        let players = Players::try_from(usize::from(read_i8s(&mut rest, 1)?[0] as u8))?;
        let width = usize::from(read_i16s(&mut rest, 1)?[0] as u16);
        Self::check_width(width)?;
        let weights = Self {
            players,
            rows: read_i8s(&mut rest, input_count(players) * width)?,
            unit_biases: read_i8s(&mut rest, width)?,
            direct: read_i16s(&mut rest, input_count(players))?,
            heads: read_i16s(&mut rest, players.count() * width)?,
            head_biases: read_i16s(&mut rest, players.count())?,
        };
        if rest.is_empty() { Ok(weights) } else { Err(WeightsError::Length) }
    }

    /// The weights as a file holds them.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = [MAGIC, &[VERSION, self.players.count() as u8], &(self.width() as u16).to_le_bytes()].concat();
        bytes.extend(self.rows.iter().chain(&self.unit_biases).map(|&weight| weight as u8));
        let words = [&self.direct, &self.heads, &self.head_biases].into_iter().flatten();
        bytes.extend(words.flat_map(|weight| weight.to_le_bytes()));
        bytes
    }

    const fn check_width(width: usize) -> Result<(), WeightsError> {
        let is_possible = width > 0 && width <= Self::MAX_WIDTH && width.is_multiple_of(Self::LANES);
        if is_possible { Ok(()) } else { Err(WeightsError::Width(width)) }
    }

    pub(crate) fn check(&self) -> Result<(), WeightsError> {
        let (width, inputs, heads) = (self.width(), input_count(self.players), self.players.count());
        Self::check_width(width)?;
        let lengths = [self.rows.len(), self.direct.len(), self.heads.len(), self.head_biases.len()];
        if lengths != [inputs * width, inputs, heads * width, heads] {
            return Err(WeightsError::Length);
        }
        let range = -Self::HEAD_LIMIT..=Self::HEAD_LIMIT;
        if self.heads.iter().all(|weight| range.contains(weight)) { Ok(()) } else { Err(WeightsError::OutOfRange) }
    }
}

fn read_i8s(rest: &mut &[u8], count: usize) -> Result<Vec<i8>, WeightsError> {
    Ok(rest.split_off(..count).ok_or(WeightsError::Length)?.iter().map(|&byte| byte as i8).collect())
}

fn read_i16s(rest: &mut &[u8], count: usize) -> Result<Vec<i16>, WeightsError> {
    let (pairs, _) = rest.split_off(..2 * count).ok_or(WeightsError::Length)?.as_chunks();
    Ok(pairs.iter().map(|&pair| i16::from_le_bytes(pair)).collect())
}
