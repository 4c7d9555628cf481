//! `sternhalma-train`, run as a user would, on very short runs.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use sternhalma_net::{Net, Outlook, Shortlist};
use sternhalma_rules::{HoleSet, Players, Position};

fn empty_folder(name: &str) -> PathBuf {
    let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name);
    let _ = fs::remove_dir_all(&folder);
    folder
}

/// Gives the weights for three players, or the error.
fn train(folder: &Path, flags: &str) -> Result<Vec<u8>, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sternhalma-train"));
    let output = command.args(["--players", "3", "--out"]).arg(folder).args(flags.split(' ')).output().unwrap();
    if output.status.success() {
        Ok(fs::read(folder.join("3.net")).unwrap())
    } else {
        Err(String::from_utf8(output.stderr).unwrap())
    }
}

/// The turns of a game in which everyone plays the net's first choice.
fn turns_of_a_game(weights: &[u8]) -> usize {
    let net = Net::from_bytes(weights).unwrap();
    let mut outlook = Outlook::new(&net, &Position::start(Players::Three));
    while outlook.position().outcome().is_none() {
        let mut moves = Shortlist::new(1);
        outlook.weigh_moves(None, |_| HoleSet::ALL, |play, worth| moves.offer(play, worth));
        outlook.play(moves.best());
    }
    outlook.position().turns_played()
}

#[test]
fn a_resumed_run_ends_as_an_unbroken_one_does_and_the_seed_decides_it() {
    let unbroken = train(&empty_folder("unbroken"), "--lessons 2").unwrap();
    let folder = empty_folder("resumed");
    assert!(train(&folder, "--lessons 2 --pause-at 1").unwrap() != unbroken);
    assert!(train(&folder, "--lessons 2").unwrap() == unbroken);
    assert!(train(&empty_folder("reseeded"), "--lessons 2 --seed 2").unwrap() != unbroken);
}

#[test]
fn a_short_run_teaches_the_net_to_finish() {
    let folder = empty_folder("short");
    let before = turns_of_a_game(&train(&folder, "--lessons 30 --pause-at 0").unwrap());
    let after = turns_of_a_game(&train(&folder, "--lessons 30").unwrap());
    // Picking the longest move each time takes about 50 rounds.
    assert!(before > 3 * 50 && after < 3 * 40, "a game took {before} turns before, and {after} after");
}

#[test]
fn a_checkpoint_that_does_not_fit_is_kept_and_its_fault_is_named() {
    let folder = empty_folder("misfit");
    train(&folder, "--lessons 5 --pause-at 0").unwrap();
    let (path, whole) = (folder.join("3.checkpoint"), fs::read(folder.join("3.checkpoint")).unwrap());
    for (bytes, cause) in [
        (&whole[..], "it was begun with --players 3 --lessons 5 --seed 1"),
        (&whole[..1000], "it is damaged"),
        (&whole[1..], "it is not a checkpoint of this version"),
    ] {
        fs::write(&path, bytes).unwrap();
        let error = train(&folder, "--lessons 6").unwrap_err();
        assert!(error.contains(cause), "{error} should say {cause}");
        assert!(fs::read(&path).unwrap() == bytes);
    }
}

#[test]
fn weights_with_no_checkpoint_are_not_written_over() {
    let folder = empty_folder("shipped");
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("3.net"), "dear").unwrap();
    assert!(train(&folder, "--lessons 1").unwrap_err().contains("3.net has no checkpoint, and would be lost"));
    assert_eq!(fs::read(folder.join("3.net")).unwrap(), b"dear");
}

#[test]
fn each_variant_has_a_file_of_its_own_and_resumes() {
    let folder = empty_folder("variants");
    let standard = train(&folder, "--variants standard,6-marbles --lessons 2 --pause-at 1").unwrap();
    let quick = || fs::read(folder.join("3-6-marbles.net")).unwrap();
    let paused = quick();
    assert!(train(&folder, "--variants 6-marbles --lessons 2").unwrap() == standard);
    assert!(paused != standard && paused != quick());
    assert!(train(&folder, "--variants 12-marbles").unwrap_err().contains("choose standard, 6-marbles"));
}

#[test]
fn a_long_jump_net_begins_as_the_standard_one() {
    let (from, folder) = (empty_folder("standard"), empty_folder("warm"));
    let flags = format!("--variants long-jumps --pause-at 0 --from {}", from.display());
    assert!(train(&folder, &flags).unwrap_err().contains("cannot begin 3-long-jumps.net from"));
    let standard = train(&from, "--lessons 1").unwrap();
    train(&from, &flags).unwrap();
    assert!(fs::read(from.join("3-long-jumps.net")).unwrap() == standard);
}

#[test]
fn one_command_learns_and_refines_as_the_two_stages_do_apart() {
    let refined = |folder: &Path| fs::read(folder.join("refined/3.net")).unwrap();
    let (together, apart) = (empty_folder("together"), empty_folder("apart"));
    let learned = train(&together, "--lessons 1 --stages learn,refine").unwrap();
    assert!(train(&apart, "--lessons 1 --stages refine").unwrap_err().contains("cannot begin 3.net from"));
    assert!(train(&apart, "--lessons 1").unwrap() == learned);
    train(&apart, "--lessons 1 --stages refine").unwrap();
    assert!(refined(&apart) == refined(&together) && refined(&apart) != learned);
}
