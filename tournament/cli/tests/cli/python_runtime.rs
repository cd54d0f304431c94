//! Making and keeping the shared runtime.

use std::process::Stdio;

use rustix::process::{Pid, Signal, kill_process_group};

use crate::python::LOWEST;
use crate::support::{User, assert_has};

fn newcomer() -> User {
    let mut user = User::new();
    user.cache = user.path("cache");
    user.write("ia1.py", LOWEST);
    user
}

#[test]
fn without_python_or_its_packages_nobody_forfeits() {
    let user = newcomer();
    for (variable, advice) in
        [("TOURNOI_PYTHON", "apt install python3"), ("PIP_NO_INDEX", "Check the network")]
    {
        let output = user.command("run ia1.py ref:random").env(variable, "1").output().unwrap();
        assert_eq!(output.status.code(), Some(1));
        assert_has(String::from_utf8_lossy(&output.stderr), advice);
        assert_has(user.expect(1, "standings").stderr, "no tournament yet");
    }
}

#[test]
fn an_interrupted_attempt_then_two_at_once_leave_one_sound_runtime() {
    use std::io::{BufRead, BufReader};
    use std::os::unix::process::CommandExt;

    let user = newcomer();
    let start = |db: &str| {
        let mut command = user.command(&format!("run -vv ia1.py ref:random --db {db}"));
        command.process_group(0).stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap()
    };
    let mut first = start("a.db");
    let mut progress = BufReader::new(first.stderr.take().unwrap()).lines();
    assert!(progress.any(|line| line.unwrap().contains("3/3")));
    kill_process_group(Pid::from_child(&first), Signal::KILL).unwrap();
    first.wait().unwrap();

    let outputs = ["a.db", "b.db"].map(start).map(|child| child.wait_with_output().unwrap());
    assert!(outputs.iter().all(|output| output.status.success()));
    for step in ["3/3", "compiling"] {
        let did =
            outputs.iter().filter(|output| String::from_utf8_lossy(&output.stderr).contains(step));
        assert_eq!(did.count(), 1, "{step}");
    }
    assert!(user.cache.read_dir().unwrap().all(|entry| entry.unwrap().path().is_file()));

    // The store has its runtime: another machine needs no Python to verify it.
    let runtime = user
        .cache
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .find(|path| path.extension().unwrap() == "wasm");
    std::fs::remove_file(runtime.unwrap()).unwrap();
    assert!(
        user.command("verify --db b.db")
            .env("TOURNOI_PYTHON", "none")
            .output()
            .unwrap()
            .status
            .success()
    );
}
