use std::net::{SocketAddr, ToSocketAddrs};
use std::time::Duration;

use anyhow::Result;
use clap::{Args, value_parser};
use tournoi_base::{Locale, Message, message};
use tournoi_contest::Quotas;
use tournoi_runner::Machine;
use tournoi_server::{Config, OrganiserToken, Origin, Server};
use tournoi_views::amounts::size;

use crate::cache;
use crate::environment::variable;
use crate::failure::usage;
use crate::nats::NatsOptions;
use crate::options::{self, DbOption, MAX_JOBS};
use crate::output::{note, print, warn};
use crate::toolchain::python_runtime;

const TOKEN_VARIABLE: &str = "TOURNOI_ADMIN_TOKEN";
const SOUND_TOKEN_CHARS: usize = 16;

#[derive(Args)]
pub struct Serve {
    /// 0.0.0.0:8080 lets other computers in
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:8080", value_parser = address)]
    listen: SocketAddr,
    /// The address that people type, if a proxy stands in front: https://arena.example.org
    #[arg(long, value_name = "URL")]
    public_url: Option<Origin>,
    /// Replace the organiser's token, and print the new one
    #[arg(long)]
    new_admin_token: bool,
    /// Tournament games at once; with --nats, 0 leaves them all to workers [default: all cores]
    #[arg(long, short, value_name = "N", value_parser = value_parser!(u16).range(..=i64::from(MAX_JOBS)))]
    jobs: Option<u16>,
    #[command(flatten)]
    store: DbOption,
    /// The largest hand-in
    #[arg(long, value_name = "SIZE", default_value = "64MiB", value_parser = size, help_heading = "Limits")]
    max_upload: u64,
    /// Hand-ins for each group
    #[arg(long, value_name = "N", default_value_t = 50, value_parser = value_parser!(u32).range(1..=900), help_heading = "Limits")]
    max_submissions: u32,
    /// Practice games for each group
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = value_parser!(u32).range(..=1000), help_heading = "Limits")]
    max_practices: u32,
    /// Challenges for each group, in any 24 hours
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = value_parser!(u32).range(..=1000), help_heading = "Limits")]
    max_challenges: u32,
    /// Games against a bot that each group may have open in browsers
    #[arg(long, value_name = "N", default_value_t = 4, help_heading = "Limits")]
    max_open_games: u32,
    /// Real time for checking one hand-in
    #[arg(long, value_name = "TIME", default_value = "20s", value_parser = options::duration, help_heading = "Limits")]
    check_budget: Duration,
    #[command(flatten)]
    nats: NatsOptions,
}

impl Serve {
    pub fn run(self) -> Result<()> {
        let token = self.token()?;
        let is_stored = matches!(token, OrganiserToken::Stored);
        let machine = Machine::new(cache::cache());
        let nats = self.nats.address();
        let own_jobs = self.jobs.map_or(machine.jobs, usize::from);
        if own_jobs == 0 && nats.is_none() {
            return Err(usage(message!("serve-nobody-would-play")));
        }
        let config = Config {
            listen: self.listen,
            db: self.store.db,
            public_url: self.public_url.clone(),
            machine: Machine {
                jobs: if own_jobs == 0 { machine.jobs } else { own_jobs },
                ..machine
            },
            own_jobs,
            nats,
            quotas: Quotas {
                upload_bytes: self.max_upload,
                submissions: self.max_submissions,
                practices: self.max_practices,
                challenges: self.max_challenges,
                open_games: self.max_open_games,
                check_budget_ms: self.check_budget.as_millis() as u64,
            },
            python_runtime: Box::new(|flavour| {
                python_runtime::get(flavour, &cache::cache()).map_err(|error| format!("{error:#}"))
            }),
        };
        let server = Server::bind(config, token)?;
        print(message!("serve-listening", url = format!("http://{}", server.address)))?;
        // 0.0.0.0 is where to listen, and no address to go to.
        let local = match server.address {
            any if any.ip().is_unspecified() => format!("http://localhost:{}", any.port()),
            address => format!("http://{address}"),
        };
        match &server.new_token {
            Some(token) => {
                let origin = self.public_url.as_ref().map_or(local, Origin::to_string);
                let words = message!("serve-new-token", token = token);
                print(format!("\n{words}\n\n  {origin}/sign-in#{token}\n"))?;
            }
            None if is_stored => note(message!("serve-same-token")),
            None => {}
        }
        if !self.listen.ip().is_loopback() && self.public_url.is_none() {
            warn(message!("serve-in-the-clear"));
        }
        if self.public_url.as_ref().is_some_and(Origin::is_local) {
            warn(message!("serve-url-is-local"));
        }
        Locale::English.during(|| server.run())?;
        note(message!("serve-stopped"));
        Ok(())
    }

    fn token(&self) -> Result<OrganiserToken> {
        match (variable(TOKEN_VARIABLE), self.new_admin_token) {
            (Some(_), true) => {
                Err(usage(message!("serve-token-is-set", variable = TOKEN_VARIABLE)))
            }
            (Some(token), false) if !token.is_ascii() => {
                Err(usage(message!("serve-token-not-ascii", variable = TOKEN_VARIABLE)))
            }
            (Some(token), false) => {
                if token.len() < SOUND_TOKEN_CHARS {
                    warn(message!(
                        "serve-token-is-short",
                        variable = TOKEN_VARIABLE,
                        count = SOUND_TOKEN_CHARS
                    ));
                }
                Ok(OrganiserToken::Given(token))
            }
            (None, true) => Ok(OrganiserToken::New),
            (None, false) => Ok(OrganiserToken::Stored),
        }
    }
}

fn address(text: &str) -> Result<SocketAddr, Message> {
    let found = text.to_socket_addrs().ok().and_then(|all| all.min_by_key(SocketAddr::is_ipv6));
    found.ok_or(message!("serve-bad-address"))
}
