use fluent_bundle::{
    FluentArgs, FluentBundle, FluentResource, FluentValue,
    types::{FluentNumber, FluentNumberOptions},
};

use crate::view::{
    self, Message,
    argument::{Argument, Hundredths, Joiner, People, Person},
};

const ENGLISH: &str = include_str!("../../locales/en.ftl");

/// Stands on both sides of a marked part. No name can hold it.
const MARK: char = '\u{1}';

/// The words of one language.
pub struct Catalogue(FluentBundle<FluentResource>);

impl Catalogue {
    /// The language that the messages are written in.
    pub fn english() -> Self {
        let mut bundle = FluentBundle::new(vec!["en".parse().expect("it is a language")]);
        // Its marks would stand in every button's name and in all copied text.
        bundle.set_use_isolating(false);
        bundle.add_function("CONTINUED", continued).expect("its name is new");
        bundle.add_function("MARK", marked).expect("its name is new");
        let resource = FluentResource::try_new(ENGLISH.to_owned()).expect("the catalogue is tested");
        bundle.add_resource(resource).expect("the catalogue is tested");
        Self(bundle)
    }

    /// What a player reads or hears for `message`.
    pub fn text(&self, message: &Message) -> String {
        self.format(message).replace(MARK, "")
    }

    /// The same in parts, of which every second is one that the catalogue has marked for a screen to set apart.
    pub fn parts(&self, message: &Message) -> Vec<String> {
        self.format(message).split(MARK).map(str::to_owned).collect()
    }

    fn format(&self, message: &Message) -> String {
        let id: &'static str = message.into();
        let Some(pattern) = self.0.get_message(id).and_then(|entry| entry.value()) else { return id.to_owned() };
        let mut arguments = FluentArgs::new();
        for (name, argument) in message.arguments() {
            if let Some(kind) = kind_of(&argument) {
                arguments.set(format!("{name}-is"), kind);
            }
            arguments.set(name, self.value(argument));
        }
        let mut errors = Vec::new();
        let text = self.0.format_pattern(pattern, Some(&arguments), &mut errors).into_owned();
        debug_assert_eq!(errors, [], "in {id}");
        text
    }

    fn value(&self, argument: Argument<Message>) -> FluentValue<'static> {
        match argument {
            Argument::Number(number) => number.into(),
            Argument::Hundredths(Hundredths(hundredths)) => {
                let one_decimal = FluentNumberOptions { minimum_fraction_digits: Some(1), ..Default::default() };
                FluentNumber::new((f64::from(hundredths) / 10.0).round() / 10.0, one_decimal).into()
            }
            other => self.words(other).into(),
        }
    }

    fn words(&self, argument: Argument<Message>) -> String {
        match argument {
            Argument::Number(_) | Argument::Hundredths(_) => self.text(&Message::Verbatim { text: argument }),
            Argument::Text(text) => text,
            Argument::Nothing => self.text(&Message::Nothing),
            Argument::Message(message) => self.text(&message),
            Argument::Person(person) => self.name(&person),
            Argument::People(People(people)) => {
                let call = |person: &Person| if person.is_you { self.text(&Message::You) } else { self.name(person) };
                self.join(Joiner::And, people.iter().map(call).collect())
            }
            Argument::List(joiner, items) => {
                self.join(joiner, items.into_iter().map(|item| self.words(item)).collect())
            }
        }
    }

    fn name(&self, person: &Person) -> String {
        let (name, colour) = (person.name.to_string(), view::label::colour(person.colour));
        match (name.is_empty(), person.has_namesake) {
            (true, _) => self.text(&colour),
            (false, true) => self.text(&Message::Namesake { name, colour: Box::new(colour) }),
            (false, false) => name,
        }
    }

    fn join(&self, joiner: Joiner, items: Vec<String>) -> String {
        let count = items.len();
        let pair = |(_, first): (usize, String), (index, second): (usize, String)| {
            let pair = match joiner {
                Joiner::And if index + 1 == count => Message::ListPair { first, second },
                Joiner::And | Joiner::Comma => Message::CommaPair { first, second },
                Joiner::Dot => Message::DotPair { first, second },
                Joiner::Space => Message::SentencePair { first, second },
            };
            (index, self.text(&pair))
        };
        items.into_iter().enumerate().reduce(pair).map(|(_, text)| text).unwrap_or_default()
    }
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
        [person] if person.name.is_empty() => person.colour.key(),
        [_] => "named",
        _ => "several",
    })
}

fn marked<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    let [FluentValue::String(part)] = arguments else { return FluentValue::Error };
    format!("{MARK}{part}{MARK}").into()
}

fn continued<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    let [FluentValue::String(sentence)] = arguments else { return FluentValue::Error };
    let mut letters = sentence.chars();
    letters.next().into_iter().flat_map(char::to_lowercase).chain(letters).collect::<String>().into()
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use fluent_syntax::{ast::Entry, parser, serializer};
    use strum::VariantNames;

    use super::*;
    use crate::game::{Colour, Control, Player};

    #[test]
    fn only_what_the_catalogue_marks_is_set_apart() {
        let player = Player { given_name: "You".parse().unwrap(), ..Player::unnamed(Colour::Red, Control::Human) };
        let (english, turn) = (Catalogue::english(), Message::PlayersTurn { player: Person::plain(&player) });
        assert_eq!(english.parts(&turn), ["", "You", "’s turn"]);
        assert_eq!(english.text(&turn), "You’s turn");
        assert_eq!(english.parts(&Message::YourTurn), ["Your turn"]);
    }

    #[test]
    fn the_catalogue_has_every_message_with_its_fields_and_no_other() {
        let mut found = BTreeMap::new();
        for entry in parser::parse(ENGLISH).unwrap().body {
            let Entry::Message(mut message) = entry else { continue };
            let id = message.id.name;
            message.comment = None;
            let text = serializer::serialize(&fluent_syntax::ast::Resource { body: vec![Entry::Message(message)] });
            let variables = text.split('$').skip(1).map(|rest| rest.split([' ', ')']).next().unwrap());
            found.insert(id, BTreeSet::from_iter(variables.map(|name| name.trim_end_matches("-is").to_owned())));
        }
        for (id, fields) in Message::VARIANTS.iter().zip(Message::FIELDS) {
            assert_eq!(found.remove(id), Some(fields.iter().map(ToString::to_string).collect()), "{id}");
        }
        assert_eq!(found, BTreeMap::new());
    }
}
