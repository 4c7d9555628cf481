//! The first release's database becomes today's.

use std::{fs, process::Command};

use rusqlite::Connection;

use crate::{
    process::{PROGRAM, Relay, launch},
    promises::put_released_database,
};

fn entries(database: &Connection) -> Vec<(Vec<u8>, String)> {
    let mut select = database.prepare("SELECT author, event FROM entries ORDER BY room, at").unwrap();
    select.query_map([], |row| Ok((row.get(0)?, row.get(1)?))).unwrap().map(Result::unwrap).collect()
}

fn version(database: &Connection) -> i64 {
    database.pragma_query_value(None, "user_version", |row| row.get(0)).unwrap()
}

/// The system kills the relay at its first write past a limit, which is raised until the migration gets through.
#[test]
fn killed_at_any_point_it_leaves_the_old_version_whole_and_then_migrates() {
    let mut relay = Relay::start("--keep 100years");
    let mut killed_while_writing = 0;
    for blocks in (8..).step_by(8) {
        put_released_database(&mut relay, "1/rooms.db");
        // While this is open the shared memory's file has its full size, and so only the log has to grow.
        let reader = Connection::open(relay.file("rooms.db")).unwrap();
        let released = entries(&reader);

        let mut limited = Command::new("sh");
        limited.args(["-c", &format!("ulimit -c 0; ulimit -f {blocks}; exec \"$0\" \"$@\""), PROGRAM]);
        if let Some((child, _)) = launch(limited, &relay.folder, "127.0.0.1:0", "--keep 100years") {
            relay.child = child;
            break;
        }
        killed_while_writing += usize::from(fs::metadata(relay.file("rooms.db-wal")).unwrap().len() > 0);
        assert_eq!((version(&reader), entries(&reader)), (1, released.clone()), "at {blocks} blocks");
        relay.start_again();
        assert_eq!((version(&reader), entries(&reader)), (2, released), "after {blocks} blocks");
    }
    assert!(killed_while_writing >= 3, "{killed_while_writing}");
}
