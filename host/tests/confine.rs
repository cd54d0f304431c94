#![cfg(target_os = "linux")]

use std::process::Command;

use rustix::process::{getppid, test_kill_process};

const NAME: &str = "a_confined_process_reaches_no_file_socket_or_process";

/// It cannot be undone, so the test runs itself again.
#[test]
fn a_confined_process_reaches_no_file_socket_or_process() {
    let (program, file) =
        (std::env::current_exe().unwrap(), tempfile::NamedTempFile::new().unwrap());
    let Some(path) = std::env::var_os("CONFINED") else {
        let output = Command::new(program)
            .args([NAME, "--nocapture"])
            .env("CONFINED", file.path())
            .output()
            .unwrap();
        assert!(String::from_utf8_lossy(&output.stdout).contains("all refused"), "{output:?}");
        return;
    };
    drop(file);
    let parent = getppid().unwrap();
    let attempts = || {
        [
            std::fs::read(&path).is_ok(),
            std::fs::write(&path, "x").is_ok(),
            std::fs::metadata(&path).is_ok(),
            std::net::TcpListener::bind("127.0.0.1:0").is_ok(),
            Command::new("true").status().is_ok(),
            test_kill_process(parent).is_ok(),
        ]
    };
    assert_eq!(attempts(), [true; 6]);
    tournoi_host::confine().unwrap();
    assert_eq!(std::thread::scope(|scope| scope.spawn(attempts).join().unwrap()), [false; 6]);
    println!("all refused");
}
