use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{LazyLock, Once};

use serde_json::Value;
use tempfile::TempDir;

pub fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").canonicalize().unwrap()
}

/// Shared by all tests, and kept between runs.
pub fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}

/// The example bots and the test bots, built once by `tournoi build`.
static RUST_BOTS: LazyLock<PathBuf> = LazyLock::new(|| {
    let folders = ["example-bots/rust", "tournament/cli/tests/bots"].map(|path| root().join(path));
    let files = folders.iter().flat_map(|folder| folder.read_dir().unwrap());
    let sources = files
        .map(|file| file.unwrap().path())
        .filter(|path| path.extension().is_some_and(|kind| kind == "rs"));
    let user = User::new();
    assert!(
        user.command("build -o").arg(scratch("bots")).args(sources).status().unwrap().success()
    );
    scratch("bots")
});

/// A server starts on them in the background, and would be stopped each time before it was done.
pub fn make_python_runtimes() {
    static MADE: Once = Once::new();
    MADE.call_once(|| {
        let user = User::with_examples(&["python/ia_random.py", "python/ia_numpy.py"]);
        user.ok("run ia_random.py ia_numpy.py --games 1");
    });
}

/// Someone working in an empty folder.
pub struct User {
    folder: TempDir,
    pub cache: PathBuf,
}

pub struct Ran {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl User {
    pub fn new() -> Self {
        Self { folder: tempfile::tempdir().unwrap(), cache: scratch("cache") }
    }

    /// With these Rust bots in the folder, as `NAME.wasm`.
    pub fn with_bots(names: &[&str]) -> Self {
        let user = Self::new();
        for file in names.iter().map(|name| format!("{name}.wasm")) {
            std::fs::copy(RUST_BOTS.join(&file), user.path(&file)).unwrap();
        }
        user
    }

    /// With these examples in the folder. Those in Rust and C are built to `STEM.wasm`.
    pub fn with_examples(paths: &[&str]) -> Self {
        let user = Self::new();
        for source in paths.iter().map(|path| root().join("example-bots").join(path)) {
            let name = source.file_name().unwrap().to_str().unwrap();
            user.write(name, std::fs::read(&source).unwrap());
            if let Some((stem, "rs" | "c")) = name.split_once('.') {
                user.ok(&format!("build {name} -o {stem}.wasm"));
            }
        }
        user
    }

    /// With the students' files of `tests/slow-or-stuck` in the folder.
    pub fn with_verdict_cases() -> Self {
        let user = Self::new();
        user.copy_folder(&root().join("tournament/cli/tests/slow-or-stuck"), ".");
        user
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), content).unwrap();
    }

    pub fn copy_folder(&self, from: &Path, name: &str) {
        for file in from
            .read_dir()
            .unwrap()
            .map(|entry| entry.unwrap().path())
            .filter(|path| path.is_file())
        {
            self.write(
                &format!("{name}/{}", file.file_name().unwrap().display()),
                std::fs::read(&file).unwrap(),
            );
        }
    }

    /// Runs the user's own tools, and gives all that they print.
    #[track_caller]
    pub fn shell(&self, should_pass: bool, line: &str) -> String {
        let output =
            Command::new("sh").args(["-c", line]).current_dir(self.path("")).output().unwrap();
        let printed =
            String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
        assert_eq!(output.status.success(), should_pass, "{line}\n{printed}");
        printed
    }

    /// An authority, `ca.pem`, and its certificate for loopback, `own.pem` with `own.key`.
    pub fn make_certificates(&self) {
        let new = "openssl req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256";
        self.shell(true, &format!(
            "{new} -subj /CN=lab -keyout ca.key -out ca.pem && {new} -subj /CN=own -keyout own.key -out own.pem -CA ca.pem -CAkey ca.key \
             -addext basicConstraints=CA:FALSE -addext subjectAltName=IP:127.0.0.1"
        ));
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path(name)).unwrap()
    }

    /// `line` is split as a shell would, and may begin with `tournoi`.
    pub fn command(&self, line: &str) -> Command {
        use std::os::unix::process::CommandExt;
        let mut command = Command::new(env!("CARGO_BIN_EXE_tournoi"));
        command.arg0("tournoi").args(shlex::split(line.trim_start_matches("tournoi ")).unwrap());
        command
            .current_dir(self.folder.path())
            .env("TOURNOI_CACHE", &self.cache)
            .env_remove("TOURNOI_SERVER")
            .env_remove("TOURNOI_TOKEN")
            .env_remove("TOURNOI_ADMIN_TOKEN")
            .env("LANGUAGE", "en")
            .env_remove("RUST_LOG");
        command
    }

    pub fn run(&self, line: &str) -> Ran {
        let output = self.command(line).output().unwrap();
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Ran { status: output.status.code().unwrap(), stdout, stderr }
    }

    #[track_caller]
    pub fn expect(&self, status: i32, line: &str) -> Ran {
        let ran = self.run(line);
        assert_eq!(ran.status, status, "{line}\n{}\n{}", ran.stdout, ran.stderr);
        ran
    }

    #[track_caller]
    pub fn ok(&self, line: &str) -> String {
        self.expect(0, line).stdout
    }

    #[track_caller]
    pub fn json(&self, line: &str) -> Value {
        serde_json::from_str(&self.ok(&format!("{line} --format json"))).unwrap()
    }

    /// The items of `games` or `forfeits`.
    #[track_caller]
    pub fn list(&self, line: &str) -> Vec<Value> {
        self.json(line)[line.split(' ').next().unwrap()].as_array().unwrap().clone()
    }

    /// Plays `bot` against an opponent from both seats, and gives the forfeits.
    #[track_caller]
    pub fn forfeits_of(&self, bot: &str) -> Vec<Value> {
        self.ok(&format!("run {bot} ref:random --games 2 --seed 1"));
        self.list("forfeits")
    }

    pub fn sql(&self, statement: &str) {
        rusqlite::Connection::open(self.path("tournoi.db"))
            .unwrap()
            .execute_batch(statement)
            .unwrap();
    }
}

#[track_caller]
pub fn assert_has(text: impl ToString, part: &str) {
    let text = text.to_string();
    assert!(text.contains(part), "no {part:?} in:\n{text}");
}

/// A component written without our SDK. `fields` go in its core module, and `body` is its `ia`.
pub fn component(fields: &str, body: &str) -> Vec<u8> {
    wat::parse_str(format!(
        r#"(component
          (import "tournoi:bot/turn@1.0.0" (instance $turn
            (export "legal-moves" (func (result (list s32))))
            (export "game" (func (result string)))))
          (core module $heap
            (memory (export "memory") 1)
            (func (export "realloc") (param i32 i32 i32 i32) (result i32) i32.const 1024))
          (core instance $heap (instantiate $heap))
          (alias core export $heap "memory" (core memory $memory))
          (alias core export $heap "realloc" (core func $realloc))
          (core func $legal (canon lower (func $turn "legal-moves") (memory $memory) (realloc $realloc)))
          (core func $game (canon lower (func $turn "game") (memory $memory) (realloc $realloc)))
          (core module $bot
            (import "heap" "memory" (memory 1))
            (import "turn" "legal" (func $legal (param i32)))
            (import "turn" "game" (func $game (param i32)))
            (func $lowest (result i32)
              (call $legal (i32.const 0))
              (i32.load (i32.load (i32.const 0))))
            {fields}
            (func (export "ia") (param i32 i32 i32) (result i32) {body}))
          (core instance $bot (instantiate $bot
            (with "heap" (instance $heap))
            (with "turn" (instance (export "legal" (func $legal)) (export "game" (func $game))))))
          (func (export "ia") (param "board" (list s32)) (param "player" u8) (result s32)
            (canon lift (core func $bot "ia") (memory $memory) (realloc $realloc))))"#
    ))
    .unwrap()
}

/// Always plays its lowest legal move.
pub fn lowest() -> Vec<u8> {
    component("", "(call $lowest)")
}

/// One huge function, which keeps the compiler busy for far longer than any test waits.
pub fn slow_to_compile() -> Vec<u8> {
    let step = "(local.set 0 (i32.div_u (i32.load (local.get 0)) (local.get 1))) (loop (br_if 0 (local.get 0)))";
    component(&format!("(func (param i32 i32) {})", step.repeat(60_000)), "(call $lowest)")
}
