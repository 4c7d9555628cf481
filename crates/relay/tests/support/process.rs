//! The real relay, as a process on a loopback port.

use std::{
    fs::{self, File},
    io::{BufRead, BufReader, Read, Write},
    net::TcpStream,
    path::PathBuf,
    process::{Child, Command, Stdio},
};

use tempfile::TempDir;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_sternhalma-relay");

pub struct Relay {
    pub child: Child,
    pub address: String,
    pub folder: TempDir,
    flags: String,
    /// What is run after a kill.
    pub program: PathBuf,
}

impl Relay {
    pub fn start(flags: &str) -> Self {
        Self::start_with(Command::new(PROGRAM), flags)
    }

    pub fn start_with(command: Command, flags: &str) -> Self {
        // Not the system's temporary folder, which may be in memory.
        let folder = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        let (child, address) = launch(command, &folder, "127.0.0.1:0", flags).expect("the relay starts");
        Self { child, address, folder, flags: flags.to_owned(), program: PROGRAM.into() }
    }

    pub fn kill(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }

    /// On the same port, which a passing connection can hold for a moment.
    pub fn start_again(&mut self) {
        let mut attempts =
            (0..500).filter_map(|_| launch(Command::new(&self.program), &self.folder, &self.address, &self.flags));
        self.child = attempts.next().unwrap_or_else(|| panic!("it did not start again: {}", self.log())).0;
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.file("log")).unwrap()
    }

    /// The whole response, headers first.
    pub fn get(&self, path: &str, headers: &str) -> String {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        write!(stream, "GET {path} HTTP/1.1\r\nHost: relay\r\nConnection: close\r\n{headers}\r\n").unwrap();
        let mut response = Vec::new();
        stream.read_to_end(&mut response).unwrap();
        String::from_utf8_lossy(&response).into_owned()
    }

    pub fn metric(&self, name: &str) -> f64 {
        let (report, prefix) = (self.get("/metrics", ""), format!("sternhalma_{name} "));
        report.lines().find_map(|line| line.strip_prefix(&prefix)).map_or(0.0, |value| value.parse().unwrap())
    }

    /// The processor time it has had, in steps of a hundredth. Only Linux tells.
    pub fn processor_seconds(&self) -> f64 {
        let stat = fs::read_to_string(format!("/proc/{}/stat", self.child.id())).unwrap_or_default();
        stat.split(' ').skip(13).take(2).filter_map(|ticks| ticks.parse::<f64>().ok()).sum::<f64>() / 100.0
    }

    /// The most memory it has had resident. Only Linux tells.
    pub fn peak_megabytes(&self) -> Option<f64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.child.id())).ok()?;
        let kilobytes = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?.trim_end_matches("kB").trim();
        Some(kilobytes.parse::<f64>().ok()? / 1024.0)
    }
}

/// Nothing if it ends before it has given its address.
pub fn launch(mut command: Command, folder: &TempDir, address: &str, flags: &str) -> Option<(Child, String)> {
    let log = File::options().create(true).append(true).open(folder.path().join("log")).unwrap();
    command.current_dir(folder).args(["--listen", address, "--db", "rooms.db"]).args(flags.split_whitespace());
    let mut child = command.stdout(Stdio::piped()).stderr(log).spawn().unwrap();
    let mut line = String::new();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut line).unwrap();
    let Some((_, url)) = line.split_once("http://") else {
        child.wait().unwrap();
        return None;
    };
    Some((child, url.trim().trim_end_matches('/').to_owned()))
}

impl Drop for Relay {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
