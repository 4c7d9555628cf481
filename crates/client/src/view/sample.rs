//! Facts to fill every message with, so that tests can read them all.

use sternhalma_rules::{Excerpt, Hole, Move, Seat};

use super::{
    argument::{Hundredths, People, Person},
    message::{Argument, Message},
};

pub(crate) struct Sample {
    pub number: u8,
    pub people: Vec<Person>,
}

macro_rules! samples {
    ($sample:ident; $($type:ty => $value:expr,)+) => {
        $(impl From<&Sample> for $type {
            #[allow(unused_variables, reason = "some facts are always the same")]
            fn from($sample: &Sample) -> Self {
                $value
            }
        })+
    };
}

samples! {
    sample;
    usize => sample.number.into(),
    u16 => sample.number.into(),
    i8 => sample.number as i8,
    Hundredths => Hundredths(u32::from(sample.number) * 50),
    String => "text".to_owned(),
    char => 'e',
    Excerpt => Excerpt::of("text"),
    Seat => Seat::FIRST,
    Hole => "e5".parse().unwrap(),
    Vec<Hole> => vec![sample.into(); 2],
    Move => Move::Marble { from: sample.into(), to: sample.into() },
    Person => sample.people[0].clone(),
    People => People(sample.people.clone()),
    Box<Message> => Box::new(Message::Red),
    Vec<Message> => vec![Message::Red, Message::Blue],
    Argument => Message::Red.into(),
}
