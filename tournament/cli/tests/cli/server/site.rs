use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::process::{Child, ChildStdout, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process};
use serde_json::{Value, json};
use ureq::Agent;
use ureq::http::{HeaderMap, Request};

use crate::support::{Ran, User, component, make_python_runtimes};

pub const ADMIN: &str = "the-organisers-own-token";
pub const GOOD: &str = "import random, awale\ndef ia(jeu, joueur):\n    return random.choice([c for c in range(1, 7) if jeu[c + 7 * (joueur - 1)]])\n";
pub const CRASHES: &str =
    "def ia(jeu, joueur):\n    print('SECRET-OUTPUT')\n    raise ValueError('SECRET-REASON')\n";
pub const LOOPS: &str = "def ia(jeu, joueur):\n    while True: pass\n";
pub const BROKEN: &str = "def ia(jeu, joueur)\n    return 1\n";

pub struct Site {
    pub user: User,
    pub url: String,
    pub stdout: BufReader<ChildStdout>,
    child: Child,
    flags: String,
}

#[derive(Clone)]
pub struct Group {
    pub id: u64,
    pub token: String,
}

pub struct Answer {
    pub status: u16,
    pub headers: HeaderMap,
    pub body: Vec<u8>,
}

impl Answer {
    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.body).into_owned()
    }

    pub fn header(&self, name: &str) -> &str {
        self.headers[name].to_str().unwrap()
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        assert_eq!(self.status, 200, "{}", self.text());
        serde_json::from_slice(&self.body).unwrap()
    }

    #[track_caller]
    pub fn assert_refused(&self, status: u16, code: &str) {
        let body: Value = serde_json::from_slice(&self.body).unwrap();
        assert_eq!((self.status, body["code"].as_str()), (status, Some(code)), "{body}");
    }

    /// The files of a zip.
    pub fn unzip(&self) -> Vec<(String, Vec<u8>)> {
        let mut archive = zip::ZipArchive::new(std::io::Cursor::new(&self.body)).unwrap();
        let indices = 0..archive.len();
        let read = |index| {
            let (mut file, mut content) = (archive.by_index(index).unwrap(), Vec::new());
            file.read_to_end(&mut content).unwrap();
            (file.enclosed_name().unwrap().display().to_string(), content)
        };
        indices.map(read).collect()
    }
}

/// The deadline only keeps a failure from hanging.
#[track_caller]
pub fn eventually<T>(mut attempt: impl FnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        if let Some(found) = attempt() {
            return found;
        }
        assert!(began.elapsed() < Duration::from_secs(400), "it never happened");
        std::thread::sleep(Duration::from_millis(25));
    }
}

impl Site {
    pub fn new() -> Self {
        Self::with("")
    }

    pub fn with(flags: &str) -> Self {
        Self::start(User::new(), flags, Some(ADMIN))
    }

    pub fn start(user: User, flags: &str, token: Option<&str>) -> Self {
        make_python_runtimes();
        let (child, stdout, url) = spawn(&user, flags, token);
        Self { user, url, stdout, child, flags: flags.to_owned() }
    }

    pub fn stop(&mut self, signal: Signal) -> ExitStatus {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
        self.child.wait().unwrap()
    }

    pub fn pid(&self) -> Pid {
        Pid::from_child(&self.child)
    }

    /// The processes that it has started.
    pub fn children(&self) -> Vec<Pid> {
        children_of(&self.child)
    }

    pub fn start_again(&mut self, token: Option<&str>) {
        (self.child, self.stdout, self.url) = spawn(&self.user, &self.flags, token);
    }

    pub fn log(&self) -> String {
        String::from_utf8(self.user.read("server.log")).unwrap()
    }

    pub fn send(&self, method: &str, path: &str, headers: &[(&str, &str)], body: &[u8]) -> Answer {
        let agent = Agent::config_builder()
            .http_status_as_error(false)
            .max_redirects(0)
            .proxy(None)
            .build()
            .new_agent();
        let request = Request::builder().method(method).uri(format!("{}{path}", self.url));
        let request =
            headers.iter().fold(request, |request, (name, value)| request.header(*name, *value));
        let answer = if body.is_empty() {
            agent.run(request.body(()).unwrap())
        } else {
            agent.run(request.body(body).unwrap())
        };
        let (head, body) = answer.unwrap().into_parts();
        let mut bytes = Vec::new();
        // Events never end, so the first must do.
        let is_stream = body.mime_type() == Some("text/event-stream");
        let mut reader = BufReader::new(body.into_reader());
        if is_stream {
            reader.read_until(b'\n', &mut bytes)
        } else {
            reader.read_to_end(&mut bytes)
        }
        .unwrap();
        Answer { status: head.status.as_u16(), headers: head.headers, body: bytes }
    }

    /// A blank token is a stranger's.
    pub fn send_as(
        &self,
        token: &str,
        method: &str,
        path: &str,
        content_type: &str,
        body: &[u8],
    ) -> Answer {
        let bearer = format!("Bearer {token}");
        let headers = [("content-type", content_type), ("authorization", &bearer)];
        self.send(method, path, &headers[..if token.is_empty() { 1 } else { 2 }], body)
    }

    /// `route` is a method and a path under `/api/v1`.
    pub fn api(&self, token: &str, route: &str, body: Value) -> Answer {
        let (method, path) = route.split_once(' ').unwrap();
        let body = if body.is_null() { String::new() } else { body.to_string() };
        self.send_as(token, method, &format!("/api/v1{path}"), "application/json", body.as_bytes())
    }

    #[track_caller]
    pub fn get(&self, token: &str, path: &str) -> Value {
        self.api(token, &format!("GET {path}"), Value::Null).json()
    }

    #[track_caller]
    pub fn page(&self, token: &str, path: &str) -> String {
        let answer = self.send_as(token, "GET", path, "text/plain", &[]);
        assert_eq!(answer.status, 200, "{path}: {}", answer.text());
        answer.text()
    }

    /// Groups are named A, B, C...
    pub fn contest<const N: usize>(&self, name: &str, terms: Value) -> [Group; N] {
        let rows: String = ('A'..)
            .take(N)
            .map(|group| format!("{group},Zoé {group},zoe.{group}@example.org\n"))
            .collect();
        let new =
            json!({"name": name, "roster": format!("group,name,email\n{rows}"), "terms": terms});
        let created = self.api(ADMIN, "POST /contests", new).json();
        std::array::from_fn(|index| {
            let group = &created["groups"][index];
            Group {
                id: group["id"].as_u64().unwrap(),
                token: group["token"].as_str().unwrap().to_owned(),
            }
        })
    }

    /// Gives the token of a new one.
    pub fn assistant(&self, contest: &str) -> String {
        let added =
            self.api(ADMIN, &format!("POST /contests/{contest}/assistants"), json!({"name": "TA"}));
        added.json()["token"].as_str().unwrap().to_owned()
    }

    pub fn upload(&self, group: &Group, file_name: &str, content: impl AsRef<[u8]>) -> Answer {
        let path = format!(
            "/api/v1/groups/{}/submissions?file_name={}",
            group.id,
            tournoi_views::api::encode(file_name)
        );
        self.send_as(&group.token, "POST", &path, "application/octet-stream", content.as_ref())
    }

    /// Gives its verdict.
    #[track_caller]
    pub fn hand_in(&self, group: &Group, file_name: &str, content: impl AsRef<[u8]>) -> Value {
        self.verdict(&self.upload(group, file_name, content).json())
    }

    pub fn verdict(&self, submission: &Value) -> Value {
        eventually(|| {
            Some(self.get(ADMIN, &format!("/submissions/{}", submission["id"])))
                .filter(|now| now["status"] != "checking")
        })
    }

    /// Behind the server's back, since it would check the bots again under that limit.
    pub fn allow_an_hour_a_move(&self, contest: &str) {
        self.user.sql(&format!(
            "UPDATE contests SET terms = json_set(terms, '$.limits.move_time.secs', 3600,
             '$.limits.real_time.secs', 3600) WHERE name = '{contest}'"
        ));
    }

    /// Behind the server's back, since it takes no extension that has ended.
    pub fn end_extension(&self, group: u64) {
        let now = jiff::Timestamp::now().as_millisecond();
        self.user.sql(&format!("UPDATE groups SET extension = {now} WHERE id = {group}"));
    }

    /// Its bots loop. They are checked under a short move time, and play under a long one.
    pub fn start_endless_tournament(&self, name: &str) {
        let groups: [Group; 2] = self.contest(name, json!({"move_time": "1ms"}));
        for group in &groups {
            self.hand_in(
                group,
                "loops.wasm",
                component("", "(loop $again (br $again)) unreachable"),
            );
        }
        self.allow_an_hour_a_move(name);
        self.cli(0, ADMIN, &format!("contest run {name}"));
    }

    #[track_caller]
    pub fn cli(&self, status: i32, token: &str, line: &str) -> Ran {
        let token = if token.is_empty() { String::new() } else { format!("--token {token}") };
        self.user.expect(status, &format!("{line} --server {} {token}", self.url))
    }

    #[track_caller]
    pub fn cli_json(&self, token: &str, line: &str) -> Value {
        serde_json::from_str(&self.cli(0, token, &format!("{line} --format json")).stdout).unwrap()
    }
}

/// Empty once the process is gone.
pub fn proc_file(pid: Pid, file: &str) -> String {
    std::fs::read_to_string(format!("/proc/{}/{file}", pid.as_raw_pid())).unwrap_or_default()
}

pub fn children_of(parent: &Child) -> Vec<Pid> {
    let parent_of = |pid: i32| {
        let stat = std::fs::read_to_string(format!("/proc/{pid}/stat")).ok()?;
        stat.rsplit_once(") ")?.1.split(' ').nth(1)?.parse::<u32>().ok()
    };
    let pids = std::fs::read_dir("/proc")
        .unwrap()
        .filter_map(|entry| entry.ok()?.file_name().to_str()?.parse().ok());
    pids.filter(|&pid| parent_of(pid) == Some(parent.id())).filter_map(Pid::from_raw).collect()
}

fn spawn(user: &User, flags: &str, token: Option<&str>) -> (Child, BufReader<ChildStdout>, String) {
    let log = File::options().create(true).append(true).open(user.path("server.log")).unwrap();
    let mut command = user.command(&format!("serve -v --listen 127.0.0.1:0 {flags}"));
    command
        .envs(token.map(|token| ("TOURNOI_ADMIN_TOKEN", token)))
        .stdout(Stdio::piped())
        .stderr(log);
    let mut child = command.spawn().unwrap();
    let (mut stdout, mut line) = (BufReader::new(child.stdout.take().unwrap()), String::new());
    stdout.read_line(&mut line).unwrap();
    (child, stdout, line.trim().strip_prefix("Listening on ").expect("it did not start").to_owned())
}

impl Drop for Site {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
        // Every test also shows that no message is missing.
        if !std::thread::panicking() {
            assert!(
                !self.log().contains("no message is named")
                    && !self.log().contains("in the message"),
                "{}",
                self.log()
            );
        }
    }
}
