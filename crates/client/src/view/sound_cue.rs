use crate::formats::Speed;

/// A pentatonic scale, in hertz, so that any run of it sounds well.
const SCALE: [u16; 12] = [392, 440, 523, 587, 659, 784, 880, 1047, 1175, 1319, 1568, 1760];

/// Notes that come closer than this blur into one.
const SHORTEST_GAP_MS: u32 = 60;

/// A sound of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SoundCue {
    /// A marble makes this many hops, or is put down if that is none.
    Hops(usize),
    /// The same, and that ends the game.
    End(usize),
    /// A move was not allowed.
    Refusal,
    /// The player's time is nearly up.
    ShortOfTime,
}

/// One soft tone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Note {
    /// When it begins, from the start of the sound.
    pub at_ms: u32,
    /// Its pitch.
    pub hertz: u16,
}

impl SoundCue {
    /// A note for each landing as the marble gets there, each higher than the last.
    pub fn notes(self, speed: Speed) -> Vec<Note> {
        let hops = match self {
            Self::Hops(hops) | Self::End(hops) => hops,
            Self::Refusal => return vec![Note { at_ms: 0, hertz: 196 }],
            Self::ShortOfTime => return [0, 160].map(|at_ms| Note { at_ms, hertz: 880 }).to_vec(),
        };
        let count = hops.clamp(1, SCALE.len()) as u32;
        let hop_ms = speed.travel_ms(hops) / count;
        let landing = |(index, hertz): (u32, u16)| Note { at_ms: hop_ms + index * hop_ms.max(SHORTEST_GAP_MS), hertz };
        let mut notes: Vec<Note> = (0..count).zip(SCALE).map(landing).collect();
        if self == Self::End(hops) {
            let landed = notes[notes.len() - 1].at_ms;
            notes.extend(
                (2..).zip([523, 659, 784, 1047]).map(|(beat, hertz)| Note { at_ms: landed + beat * 130, hertz }),
            );
        }
        notes
    }
}
