//! What the position editor shows and says.

use sternhalma_rules::{Hole, ParseMoveError, Seat};

use super::{
    argument::Person,
    holes::HoleFacts,
    message::Message,
    notation_errors,
    scene::{Marble, Scene},
    study_view::{Mood, StudyView},
};
use crate::{
    game::{Colour, Lineup},
    learn::{Analysis, Editor, Flaw},
};

/// The colour of each of the editor's seats.
pub fn colours(analysis: &Analysis) -> Vec<(Seat, Colour)> {
    let lineup = analysis.lineup_for(analysis.editor().map_or(0, |editor| editor.players.count()));
    lineup.iter().map(|(seat, player)| (seat, player.colour)).collect()
}

pub(super) fn view(analysis: &Analysis, editor: &Editor) -> StudyView {
    let lineup = analysis.lineup_for(editor.players.count());
    let person = |seat: Seat| Person { rung: None, ..Person::plain(&lineup[seat]) };
    let flaw = |flaw: Flaw| match flaw {
        Flaw::Setup(error) => notation_errors::setup(error),
        Flaw::MarbleCount { seat, found } => {
            Message::WrongMarbleCount { player: person(seat), expected: editor.marbles.count(), found }
        }
        Flaw::AlreadyOver => Message::AlreadyOver,
    };
    let (remark, mood) = match (&editor.mistyped, editor.picked, editor.position()) {
        (Some(error), ..) => (notation_errors::written_move(ParseMoveError::Hole(error.clone())), Mood::Bad),
        (_, Some(hole), _) => (Message::PutItOrRemoveIt { hole }, Mood::Plain),
        (.., Err(flaws)) => (Message::sentences(flaws.into_iter().take(2).map(flaw)), Mood::Bad),
        (.., Ok(_)) => (Message::HowToEdit, Mood::Plain),
    };
    let holes_of = |seat: Seat| Hole::all().filter(move |hole| editor.owners[hole.index()] == Some(seat));
    let placed = editor.players.seats().filter(|&seat| holes_of(seat).next().is_some());
    StudyView {
        scene: Scene { players: editor.players.seats().map(person).collect(), ..scene(analysis, editor, &lineup) },
        position: editor.to_text(),
        marbles: Message::sentences(
            placed.map(|seat| Message::MarblesStandOn { player: person(seat), holes: holes_of(seat).collect() }),
        ),
        speech: remark.clone(),
        remark,
        mood,
        is_refused: editor.mistyped.is_some(),
        is_confirming: false,
        can_confirm: false,
        beat: analysis.beat,
        sound: None,
    }
}

fn scene(analysis: &Analysis, editor: &Editor, lineup: &Lineup) -> Scene {
    let (players, owner) = (editor.players, |hole: Hole| editor.owners[hole.index()]);
    let marble = |hole: Hole| Some(Marble { colour: lineup[owner(hole)?].colour, hole, travel: Vec::new() });
    let taken = Hole::all().filter(|&hole| owner(hole).is_some());
    let viewer = players.seats().find(|&seat| seat == analysis.viewer()).unwrap_or(Seat::FIRST);
    Scene {
        turning: players.home(viewer).sixths_to_bottom(),
        targets: lineup.iter().map(|(seat, player)| (players.target(seat), player.colour)).collect(),
        size: editor.marbles,
        marbles: Hole::all().filter_map(marble).collect(),
        mover: Some(lineup[editor.to_move].colour),
        pickable: taken.clone().collect(),
        picked: editor.picked,
        tour: taken.collect(),
        holes: Hole::all().map(|hole| HoleFacts::plain(hole, owner(hole), editor.picked == Some(hole))).collect(),
        ..Scene::default()
    }
}
