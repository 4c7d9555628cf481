use fluent_bundle::{
    FluentArgs, FluentBundle, FluentResource, FluentValue,
    types::{FluentNumber, FluentNumberOptions},
};

use super::{
    conventions::{Conventions, Direction, English},
    isolation::isolated,
    phrase::{FUNCTIONS, MARK, Phrase},
};
use crate::view::{
    self, Message,
    argument::{Argument, Hundredths, Joiner, People, Person},
};

/// The words of one language.
pub struct Catalogue {
    bundle: FluentBundle<FluentResource>,
    direction: Direction,
    number: fn(f64, usize) -> String,
    list: fn(Vec<String>) -> String,
}

impl Catalogue {
    /// From a file in `locales/`, and the tag that it is named by.
    pub fn new<C: Conventions>(tag: &str, direction: Direction, source: String) -> Self {
        let mut bundle = FluentBundle::new(vec![tag.parse().expect("the list of languages is tested")]);
        // Fluent would isolate every variable, and its marks would stand in every button's name.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(number) => {
                Some(C::number(number.value, number.options.minimum_fraction_digits.unwrap_or(0)))
            }
            _ => None,
        }));
        for (name, function) in FUNCTIONS {
            assert!(bundle.add_function(name, function).is_ok(), "its name is new");
        }
        // `expect` would put the code to print a whole syntax tree in the page.
        let is_added = FluentResource::try_new(source).is_ok_and(|resource| bundle.add_resource(resource).is_ok());
        assert!(is_added, "the build has read every catalogue");
        Self { bundle, direction, number: C::number, list: C::list }
    }

    /// For programs without a browser. The page fetches English like any other language.
    pub fn english() -> Self {
        Self::new::<English>("en", Direction::LeftToRight, include_str!("../../../../locales/en.ftl").to_owned())
    }

    /// What a player reads or hears for `message`.
    pub fn text(&self, message: &Message) -> String {
        self.phrase(message).unmarked().text
    }

    /// The same in parts, of which every second is one that the catalogue has marked for a screen to set apart.
    pub fn parts(&self, message: &Message) -> Vec<String> {
        self.phrase(message).text.split(MARK).map(str::to_owned).collect()
    }

    fn phrase(&self, message: &Message) -> Phrase {
        if let Message::Verbatim { text } = message {
            return self.words(text.clone());
        }
        let id: &'static str = message.into();
        let Some(entry) = self.bundle.get_message(id) else { return id.to_owned().into() };
        let mut arguments = FluentArgs::new();
        for (name, argument) in message.arguments() {
            if let Some(kind) = kind_of(&argument) {
                arguments.set(format!("{name}-is"), kind);
            }
            arguments.set(name, self.value(argument));
        }
        let format = |pattern| {
            let mut errors = Vec::new();
            let text = self.bundle.format_pattern(pattern, Some(&arguments), &mut errors).into_owned();
            debug_assert_eq!(errors, [], "in {id}");
            text
        };
        Phrase {
            text: entry.value().map(format).unwrap_or_default(),
            forms: entry.attributes().map(|form| (form.id().to_owned(), format(form.value()))).collect(),
        }
    }

    fn value(&self, argument: Argument<Message>) -> FluentValue<'static> {
        match argument {
            Argument::Number(number) => number.into(),
            Argument::Hundredths(amount) => {
                let one_decimal = FluentNumberOptions { minimum_fraction_digits: Some(1), ..Default::default() };
                FluentNumber::new(to_tenths(amount), one_decimal).into()
            }
            other => FluentValue::Custom(Box::new(self.words(other))),
        }
    }

    fn words(&self, argument: Argument<Message>) -> Phrase {
        match argument {
            Argument::Number(number) => (self.number)(number as f64, 0).into(),
            Argument::Hundredths(amount) => (self.number)(to_tenths(amount), 1).into(),
            Argument::Text(text) => isolated(text, self.direction).into(),
            Argument::Words(words) => words.into(),
            Argument::Nothing => self.phrase(&Message::Nothing),
            Argument::Message(message) => self.phrase(&message).unmarked(),
            Argument::Person(person) => self.phrase(&self.name(&person)),
            Argument::People(People(people)) => {
                let call = |person: &Person| if person.is_you { Message::You } else { self.name(person) };
                self.words(Argument::List(Joiner::And, people.iter().map(call).map(Into::into).collect()))
            }
            Argument::List(joiner, items) => {
                let items: Vec<Phrase> = items.into_iter().map(|item| self.words(item)).collect();
                Phrase::joined(&items, |texts| self.join(joiner, texts))
            }
        }
    }

    fn name(&self, person: &Person) -> Message {
        let name = person.rung.map_or_else(|| person.name.to_string(), |rung| self.text(&view::label::rung(rung)));
        let colour = view::label::colour(person.colour);
        match (person.is_named(), person.has_namesake) {
            (false, _) => colour,
            (true, true) => Message::Namesake { name, colour: Box::new(colour) },
            (true, false) => Message::Named { name },
        }
    }

    fn join(&self, joiner: Joiner, items: Vec<String>) -> String {
        let pair: fn(_, _) -> Message = match joiner {
            Joiner::And => return (self.list)(items),
            Joiner::Comma => |first, second| Message::CommaPair { first, second },
            Joiner::Dot => |first, second| Message::DotPair { first, second },
            Joiner::Space => |first, second| Message::SentencePair { first, second },
        };
        let join = |first: String, second: String| self.text(&pair(Argument::Words(first), Argument::Words(second)));
        items.into_iter().reduce(join).unwrap_or_default()
    }
}

fn to_tenths(Hundredths(hundredths): Hundredths) -> f64 {
    (f64::from(hundredths) / 10.0).round() / 10.0
}

/// What a sentence may need to know about a player, to choose its form.
fn kind_of(argument: &Argument<Message>) -> Option<&'static str> {
    let people = match argument {
        Argument::Person(person) => std::slice::from_ref(person),
        Argument::People(People(people)) => people,
        _ => return None,
    };
    Some(match people {
        [person] if person.is_you => "you",
        [person] if !person.is_named() => person.colour.key(),
        [_] => "named",
        _ => "several",
    })
}
