//! The SIMD code, kept up to date move by move, against plain arithmetic from scratch. And the file format.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use sternhalma_net::{DECISIVE, MOVE, Net, Outlook, Rivalry, Weights, head_of, input_count, inputs_of};
use sternhalma_rules::{HoleSet, Move, Players, Position, Seat};

fn random_weights(players: Players, width: usize, rng: &mut Xoshiro256PlusPlus) -> Weights {
    let (inputs, heads) = (input_count(players), players.count());
    Weights {
        players,
        rows: (0..inputs * width).map(|_| rng.random::<i8>() / 2).collect(),
        direct: (0..inputs).map(|_| rng.random::<i8>().into()).collect(),
        unit_biases: (0..width).map(|_| rng.random()).collect(),
        heads: (0..heads * width).map(|_| rng.random_range(-255..=255)).collect(),
        head_biases: (0..heads).map(|_| rng.random()).collect(),
    }
}

fn scalar_forecast(weights: &Weights, position: &Position, viewer: Seat) -> i32 {
    let (width, head) = (weights.width(), head_of(position, viewer));
    let inputs: Vec<_> = inputs_of(position, viewer).collect();
    let unit = |unit: usize| {
        let sum: i64 = inputs.iter().map(|input| i64::from(weights.rows[input * width + unit])).sum();
        (sum + i64::from(weights.unit_biases[unit])).clamp(0, 128).pow(2)
            * i64::from(weights.heads[head * width + unit])
    };
    let direct: i32 = inputs.iter().map(|&input| i32::from(weights.direct[input])).sum();
    (0..width).map(unit).sum::<i64>().div_euclid(4096) as i32 + direct + i32::from(weights.head_biases[head])
}

#[test]
fn simd_and_scalar_code_agree_through_moves_and_their_undoing() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for (players, width) in Players::ALL.into_iter().zip([256, 16, 48, 128]) {
        let weights = random_weights(players, width, &mut rng);
        let net = Net::new(&weights).unwrap();
        let mut outlook = Outlook::new(&net, &Position::start(players));
        for turn in 0..60 {
            let moves = outlook.position().legal_moves();
            let undo = outlook.play(*moves.choose(&mut rng).unwrap());
            if turn % 3 == 0 {
                outlook.undo(&undo);
            }
            for seat in players.seats() {
                assert_eq!(outlook.moves_to_go(seat), scalar_forecast(&weights, outlook.position(), seat));
            }

            let position = *outlook.position();
            let (mover, rival) = (position.to_move(), players.seat_on_turn(position.turns_played() + 1));
            let (mut weighed, mut expected) = (Vec::new(), Vec::new());
            let rivalry = Rivalry { rival, worth: MOVE / 2 };
            outlook.weigh_moves(Some(rivalry), |_| HoleSet::ALL, |play, worth| weighed.push((play, worth)));
            position.for_each_successor(|play, after| {
                expected.push((
                    play,
                    scalar_forecast(&weights, after, rival) / 2 - scalar_forecast(&weights, after, mover),
                ));
            });
            assert_eq!(weighed, expected);
        }
        let mut direct = Outlook::new(&net, &Position::start(players));
        direct.go_to(outlook.position());
        assert!(players.seats().all(|seat| direct.moves_to_go(seat) == outlook.moves_to_go(seat)));
    }
}

#[test]
fn the_largest_weights_do_not_overflow() {
    for head in [Weights::HEAD_LIMIT, -Weights::HEAD_LIMIT] {
        let mut weights = random_weights(Players::Six, Weights::MAX_WIDTH, &mut Xoshiro256PlusPlus::seed_from_u64(2));
        weights.rows.fill(i8::MAX);
        weights.heads.fill(head);
        let (net, start) = (Net::new(&weights).unwrap(), Position::start(Players::Six));
        assert_eq!(Outlook::new(&net, &start).moves_to_go(Seat::FIRST), scalar_forecast(&weights, &start, Seat::FIRST));
    }
}

#[test]
fn a_move_that_ends_the_game_is_weighed_by_who_wins() {
    let net = Net::new(&random_weights(Players::Two, 16, &mut Xoshiro256PlusPlus::seed_from_u64(3))).unwrap();
    let rows = "1/11/111/.111/....2......../...1......../.........../........../........./\
                ........../.222222222./............/............./..../.../../.";
    // The first marble in wins, as the only other gap is sealed.
    let sealed = "./22/222/.222/....1......../............/.........../........../........./\
                  ........../111111111../............/............./..22/.../../.";
    for (rows, turn, rules, ending, score) in [
        (rows, 0, "", "f4-d1", DECISIVE),
        (rows, 1, "", "e5-d1", -DECISIVE),
        (sealed, 0, "sealed-holes", "e5-d1", DECISIVE),
    ] {
        let position = format!("{rows} {turn}").parse::<Position>().unwrap().under(rules.parse().unwrap());
        let mut decisive: Vec<(Move, i32)> = Vec::new();
        Outlook::new(&net, &position).weigh_moves(
            None,
            |_| HoleSet::ALL,
            |play, worth| {
                if worth.abs() > DECISIVE / 8 {
                    decisive.push((play, worth));
                }
            },
        );
        assert_eq!(
            decisive.iter().map(|(play, worth)| (play.to_string(), *worth)).collect::<Vec<_>>(),
            [(ending.into(), score)]
        );
    }
}

#[test]
fn weights_come_back_from_their_file_and_a_damaged_one_says_how() {
    let weights = random_weights(Players::Three, 32, &mut Xoshiro256PlusPlus::seed_from_u64(4));
    let bytes = weights.to_bytes();
    assert_eq!(bytes[..18], *b"sternhalma-net\x01\x03\x20\x00");
    assert_eq!(Weights::from_bytes(&bytes), Ok(weights));

    let with = |place: usize, byte: u8| [&bytes[..place], &[byte], &bytes[place + 1..]].concat();
    for (damaged, cause) in [
        (Vec::new(), "not a file of weights"),
        (with(14, 2), "in version 2 of the format, and this program reads version 1"),
        (with(15, 5), "five players"),
        (with(16, 33), "a multiple of 16 units up to 512, not 33"),
        (with(bytes.len() - 7, 9), "an output weight is beyond 255"),
        (bytes[..15].to_vec(), "cut short"),
        (bytes[..bytes.len() - 1].to_vec(), "cut short"),
        ([&bytes[..], b"\n"].concat(), "run on"),
    ] {
        let error = Net::from_bytes(&damaged).err().unwrap().to_string();
        assert!(error.contains(cause), "{error} should say {cause}");
    }
}
