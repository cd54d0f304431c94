//! Making and keeping the shared runtime.

use std::io::{BufRead, BufReader};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Stdio;

use rustix::process::{Pid, Signal, kill_process_group};

use crate::python::LOWEST;
use crate::support::{User, assert_has, make_python_runtimes, root};

fn newcomer() -> User {
    let mut user = User::new();
    user.cache = user.path("cache");
    user.write("ia1.py", LOWEST);
    user
}

fn files_in(folder: &Path) -> impl Iterator<Item = PathBuf> {
    folder.read_dir().unwrap().map(|entry| entry.unwrap().path())
}

/// A file system in memory lists a folder in another order than a disk does. Some have no room
/// for a build, or cannot run its tools.
fn folder_on_another_disk() -> tempfile::TempDir {
    use rustix::fs::{StatVfsMountFlags, statvfs};
    let is_usable = statvfs("/dev/shm").is_ok_and(|disk| {
        disk.f_bavail * disk.f_frsize > 4 << 30 && !disk.f_flag.contains(StatVfsMountFlags::NOEXEC)
    });
    if is_usable { tempfile::tempdir_in("/dev/shm") } else { tempfile::tempdir() }.unwrap()
}

/// Against the runtimes that the other tests share. The bots' moves follow the order of sets, and
/// so the hashes and addresses of objects, or else the exact fuel that they spend.
fn assert_plays_the_same_games(user: &User) {
    make_python_runtimes();
    let other = User::new();
    // Compiling numpy again would take minutes, but it is linked and imported again.
    for zip in
        files_in(&other.cache).filter(|path| path.extension().is_some_and(|end| end == "zip"))
    {
        std::fs::copy(&zip, user.cache.join(zip.file_name().unwrap())).unwrap();
    }
    let [games, others] = [user, &other].map(|user| {
        let cases = root().join("tournament/cli/tests/verdicts");
        user.copy_folder(&cases, "bots");
        for case in files_in(&cases) {
            let source = std::fs::read_to_string(&case).unwrap() + "import numpy";
            user.write(&format!("bots/numpy_{}", case.file_name().unwrap().display()), source);
        }
        user.ok("run --from bots --games 2 --seed 1");
        assert_has(user.ok("forfeits"), "No forfeit");
        user.list("games")
    });
    assert_eq!(games.len(), 30);
    assert_eq!(games, others);
}

#[test]
fn without_python_or_its_packages_nobody_forfeits() {
    let user = newcomer();
    user.write("ia2.py", format!("import numpy\n{LOWEST}"));
    for (bot, variable, advice) in [
        ("ia1.py", "TOURNOI_PYTHON", "apt install python3"),
        ("ia1.py", "PIP_NO_INDEX", "Check the network"),
        ("ia2.py", "PIP_NO_INDEX", "Check the network"),
    ] {
        let mut command = user.command(&format!("run {bot} ref:random"));
        let output = command.env(variable, "1").output().unwrap();
        assert_eq!(output.status.code(), Some(1));
        assert_has(String::from_utf8_lossy(&output.stderr), advice);
        assert_has(user.expect(1, "standings").stderr, "no tournament yet");
        assert!(files_in(&user.cache).all(|path| path.extension().unwrap() == "lock"));
    }
}

#[test]
fn an_interrupted_build_then_two_at_once_leave_a_runtime_that_plays_as_any_other() {
    let (mut user, disk) = (newcomer(), folder_on_another_disk());
    user.cache = disk.path().join("cache");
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
    assert!(files_in(&user.cache).all(|path| path.is_file()));
    assert_plays_the_same_games(&user);

    // The store has its runtimes: another machine needs no Python to verify it.
    for runtime in files_in(&user.cache).filter(|path| path.extension().unwrap() == "wasm") {
        std::fs::remove_file(runtime).unwrap();
    }
    let verified = user.command("verify").env("TOURNOI_PYTHON", "none").output().unwrap();
    assert!(verified.status.success());
}
