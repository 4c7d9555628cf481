//! `sternhalma arena` and `sternhalma bench`, run as a user would.

use std::process::Command;

const PROGRAM: &str = env!("CARGO_BIN_EXE_sternhalma");
const WEIGHTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../ai/weights");

/// Gives what it prints, or its error.
fn run(words: &[&str]) -> Result<String, String> {
    let output = Command::new(PROGRAM).args(words).env_remove("RUST_BACKTRACE").output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

fn arena(one: &str, others: &str, flags: &str) -> Result<String, String> {
    run(&["arena", one, others].into_iter().chain(flags.split_whitespace()).collect::<Vec<_>>())
}

/// The lines that depend on neither the names nor the clock.
fn figures(report: &str) -> Vec<&str> {
    let is_figure = |line: &&str| line.contains(": ") && !line.contains("program=") && !line.contains("Time a move");
    report.lines().filter(is_figure).collect()
}

fn wins(report: &str) -> f64 {
    figures(report)[0].split_whitespace().nth(1).unwrap().parse().unwrap()
}

#[test]
fn hard_wins_every_game_against_greedy() {
    let report = arena("hard", "greedy", "--games 20 --nodes 20000").unwrap();
    assert_eq!(figures(&report)[0], "Wins:         20 of 20, 100.0% (83.9% to 100.0%)");
    assert_eq!(figures(&report)[1], "Elo:          +inf (+287 to +inf)");
    assert!(report.contains("greedy\n  To finish, when it won: no such game"), "{report}");
}

#[test]
fn a_wall_and_a_seal_beat_hard_at_the_limit_and_lose_under_leave_home() {
    for blocker in ["wall", "seal"] {
        let play =
            |flags: &str| arena("hard", blocker, &format!("--games 4 --nodes 5000 --opening 0 {flags}")).unwrap();
        assert_eq!((wins(&play("")), figures(&play(""))[3]), (0.0, "At the limit: 4"), "{blocker}");
        assert_eq!(wins(&play("--rules leave-home")), 4.0, "{blocker}");
    }
}

#[test]
fn the_first_entrant_has_a_whole_side_or_a_head_start() {
    let report = arena("hard", "greedy", "--players 6 --sides 2 --marbles 6 --games 4 --nodes 20000").unwrap();
    assert!(report.starts_with("hard against greedy, 6 players in 2 sides,") && wins(&report) == 4.0, "{report}");
    assert!(wins(&arena("easy", "easy", "--games 20 --head-start 6").unwrap()) >= 18.0);
}

#[test]
fn the_first_rung_loses_most_games_to_a_child_and_neither_it_nor_easy_retreats_or_overshoots() {
    let report = arena("1", "child", "--games 400").unwrap();
    assert!((120.0..200.0).contains(&wins(&report)), "{report}");
    let counts = |report: &str| -> Vec<u32> {
        let lines = report.lines().filter(|line| line.contains("Retreats:") || line.contains("Overshoots:"));
        lines.map(|line| line.split_whitespace().nth(1).unwrap().parse().unwrap()).collect()
    };
    assert_eq!(counts(&arena("1", "easy", "--games 40").unwrap()), [0; 4]);
    assert!(counts(&arena("wall", "greedy", "--games 2").unwrap())[0] > 0, "a wall has to shuffle");
}

#[test]
fn a_sequential_test_ends_a_clear_match_early_and_says_if_the_games_run_out() {
    let verdict = |one, others, games: u32| {
        let report = arena(one, others, &format!("--sprt 0,100 --games {games}")).unwrap();
        let played: u32 =
            figures(&report)[0].split([' ', ',']).filter(|word| !word.is_empty()).nth(3).unwrap().parse().unwrap();
        (figures(&report)[4].split_whitespace().nth(1).unwrap().to_owned(), played < games && played.is_multiple_of(2))
    };
    assert_eq!(verdict("4", "1", 200), ("passed:".into(), true));
    assert_eq!(verdict("1", "4", 200), ("failed:".into(), true));
    assert_eq!(verdict("1", "1", 4), ("undecided".into(), false));
    assert!(arena("1", "2", "--sprt 40,0").unwrap_err().contains("the lower Elo comes first"));
}

#[test]
fn easy_wins_some_games_against_greedy_but_not_most() {
    let report = arena("easy", "greedy", "--games 200").unwrap();
    assert!((40.0..=90.0).contains(&wins(&report)), "{report}");
}

#[test]
fn a_match_repeats_on_any_number_of_threads_and_its_seed_changes_it() {
    let play = |flags: &str| arena("hard", "medium", &format!("--players 3 --games 6 --nodes 2000 {flags}")).unwrap();
    assert_eq!(figures(&play("")), figures(&play("--threads 3")));
    assert_ne!(figures(&play("")), figures(&play("--seed 2")));
}

#[test]
fn an_outside_program_and_a_file_of_weights_play_as_the_level_itself_does() {
    let play = |one: &str| arena(one, "easy", "--games 2 --players 4 --sides 2 --rules long-jumps,no-resting").unwrap();
    let level = play("hard,nodes=3000");
    assert_eq!(figures(&play(&format!("program='{PROGRAM}' engine,nodes=3000"))), figures(&level));
    assert_eq!(
        figures(&play(&format!("hard,nodes=3000,weights={WEIGHTS}/variants/4-long-jumps.net"))),
        figures(&level)
    );
}

#[cfg(unix)]
#[test]
fn illegal_answers_are_counted_and_a_silent_program_ends_the_match() {
    let passer = r#"program=sh -c 'while read line; do echo "{\"move\": \"pass\", \"nodes\": 0}"; done'"#;
    let report = arena("greedy", passer, "--games 2").unwrap();
    let illegal: Vec<_> = figures(&report).last().unwrap().split([' ', ',']).filter(|word| !word.is_empty()).collect();
    assert_eq!(illegal[2], illegal[4], "{report}");
    assert_eq!(figures(&report)[..5], figures(&arena("greedy", "greedy", "--games 2").unwrap())[..5]);

    let error = arena("greedy", "program=true", "--games 2").unwrap_err();
    assert!(error.starts_with("error: game 1: program=true, asked about "), "{error}");
    assert!(error.ends_with("the program has ended\n"), "{error}");

    let error = arena("greedy", "program=yes hello", "--games 2").unwrap_err();
    assert!(error.contains(r#""hello" is no JSON object"#), "{error}");
    // This one never reads, so its questions fill the pipe.
    assert!(arena("greedy", "program=yes {}", "--games 20").unwrap().contains(r#"a reply with no "move""#));
}

#[test]
fn a_match_that_cannot_be_played_says_why() {
    let for_three = format!("hard,weights={WEIGHTS}/3.net");
    for (one, flags, cause) in [
        ("best", "", "choose easy, medium, hard, a rung from 1 to 10, greedy, child, wall, seal or program=COMMAND"),
        ("hard,time=3", "", "\"time=3\" is not a setting"),
        ("hard,ms=soon", "", "ms=soon needs a whole number"),
        ("greedy,weights=2.net", "", "only easy, medium, hard and the rungs take weights"),
        ("hard,weights=missing.net", "", "hard,weights=missing.net: cannot read the weights"),
        (&for_three, "", "these weights are for 3 players, and the match is for 2"),
        ("program=no-such-bot", "", "cannot start no-such-bot"),
        ("hard", "--players 6 --games 10", "try --games 12"),
        ("hard", "--players 6 --sides 3 --games 10", "among 3 sides"),
        ("hard", "--players 4 --marbles 15", "15 marbles are for 2 or 3 players"),
    ] {
        let error = arena(one, "greedy", flags).unwrap_err();
        assert!(error.contains(cause), "{error} should say {cause}");
    }
}

#[test]
fn the_bench_total_repeats_and_is_the_sum_of_its_rows() {
    let nodes = || -> Vec<u64> {
        let table = run(&["bench", "--nodes", "5000"]).unwrap();
        table.lines().skip(1).map(|row| row.split_whitespace().nth(2).unwrap().parse().unwrap()).collect()
    };
    let first = nodes();
    assert_eq!(first, nodes());
    assert_eq!(first[..4].iter().sum::<u64>(), first[4]);
}
