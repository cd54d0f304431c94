//! A real nats-server and real workers, on loopback.

use std::fs::File;
use std::path::PathBuf;
use std::process::{Child, Command};

use rustix::process::{Pid, Signal, kill_process};
use tokio::runtime::Runtime;

use crate::server::site::eventually;
use crate::support::{User, scratch};

pub struct Nats {
    pub owner: User,
    pub port: i32,
    child: Option<Child>,
}

impl Nats {
    pub fn new() -> Self {
        Self::with(User::new(), "jetstream { store_dir: data }")
    }

    pub fn with(owner: User, config: &str) -> Self {
        owner.write("nats.conf", config);
        let mut nats = Self { owner, port: -1, child: None };
        nats.start();
        nats
    }

    pub fn url(&self) -> String {
        format!("nats://127.0.0.1:{}", self.port)
    }

    pub fn kill(&mut self) {
        self.child.iter_mut().for_each(end);
    }

    /// On the same port as before. Another test may have borrowed it for a moment.
    pub fn start(&mut self) {
        let program = Some(PathBuf::from("/usr/sbin/nats-server"))
            .filter(|path| path.exists())
            .unwrap_or("nats-server".into());
        self.port = eventually(|| {
            let mut command = Command::new(&program);
            command
                .args(["-c", "nats.conf", "-a", "127.0.0.1", "-p", &self.port.to_string()])
                .current_dir(self.owner.path(""));
            let child = command
                .stderr(File::create(self.owner.path("log")).unwrap())
                .spawn()
                .expect("scripts/test installs nats-server");
            let child = self.child.insert(child);
            eventually(|| {
                let has_ended = child.try_wait().unwrap().is_some();
                let log = String::from_utf8(self.owner.read("log")).unwrap();
                assert!(!has_ended || log.contains("address already in use"), "{log}");
                let port = || {
                    log.split_once("client connections on 127.0.0.1:")?
                        .1
                        .lines()
                        .next()?
                        .parse()
                        .ok()
                };
                (has_ended || log.contains("Server is ready")).then(port)
            })
        });
    }

    pub fn client(&self) -> (Runtime, async_nats::Client) {
        let runtime = Runtime::new().unwrap();
        let client = runtime
            .block_on(async_nats::ConnectOptions::new().no_echo().connect(self.url()))
            .unwrap();
        (runtime, client)
    }
}

fn end(child: &mut Child) {
    let _ = child.kill();
    let _ = child.wait();
}

impl Drop for Nats {
    fn drop(&mut self) {
        self.kill();
    }
}

/// On a machine with no Python and no compiler.
pub struct Worker {
    pub owner: User,
    pub child: Child,
    flags: String,
}

impl Worker {
    pub fn new(flags: &str) -> Self {
        Self::with_cache(flags, scratch("cache"))
    }

    pub fn with_cache(flags: &str, cache: PathBuf) -> Self {
        let mut owner = User::new();
        owner.cache = cache;
        Self { child: spawn(&owner, flags), owner, flags: flags.to_owned() }
    }

    pub fn restart(&mut self) {
        end(&mut self.child);
        self.child = spawn(&self.owner, &self.flags);
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
    }

    pub fn log(&self) -> String {
        String::from_utf8(self.owner.read("log")).unwrap()
    }
}

fn spawn(owner: &User, flags: &str) -> Child {
    let log = File::create(owner.path("log")).unwrap();
    owner
        .command(&format!("worker --jobs 1 {flags}"))
        .env("PATH", "/nowhere")
        .env("RUST_LOG", "warn,async_nats::connector=debug")
        .stderr(log)
        .spawn()
        .unwrap()
}

impl Drop for Worker {
    fn drop(&mut self) {
        end(&mut self.child);
    }
}
