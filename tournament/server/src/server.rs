//! Starting and stopping.

use std::fs::{File, TryLockError};
use std::io;
use std::net::{SocketAddr, TcpListener};
use std::os::unix::fs::OpenOptionsExt;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use tokio::runtime::Runtime;
use tokio::signal::unix::{Signal, SignalKind, signal};
use tournoi_runner::plugin;
use tournoi_store::{Problem, Store, StoreError};

use crate::app::App;
use crate::config::{Config, OrganiserToken};
use crate::serve_error::ServeError;
use crate::{http, secrets, work};

/// How long requests in flight get to finish.
const GRACE: Duration = Duration::from_secs(5);
/// A whole class may connect in the same instant.
const BACKLOG: u32 = 1024;

/// Listening, but not yet answering.
pub struct Server {
    pub address: SocketAddr,
    /// Set if the organiser's token was made just now. Only its hash is kept.
    pub new_token: Option<String>,
    app: Arc<App>,
    listener: TcpListener,
    signals: [Signal; 2],
    runtime: Runtime,
    _claim: Claim,
}

impl Server {
    pub fn bind(config: Config, token: OrganiserToken) -> Result<Self, ServeError> {
        let runtime = Runtime::new()?;
        let _inside = runtime.enter();
        let signals = [signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?];
        // With a handler, a limit on the size of files fails a write and does not kill the server.
        let _ = signal(SignalKind::from_raw(rustix::process::Signal::XFSZ.as_raw()))?;
        let listener =
            listen(config.listen).map_err(|error| ServeError::Listen(config.listen, error))?;
        // It will hold names and emails. If it cannot be made, the store says why.
        let _ = File::options().write(true).create_new(true).mode(0o600).open(&config.db);
        let store = Store::create(&config.db)?;
        let _claim = Claim::new(&config)?;
        store.make_durable()?;
        compact(&store);
        if let Err(error) = store.renew_given_up_checks(None) {
            tracing::warn!("the checks that were given up are not tried again: {error}");
        }
        for stored in store.plugins()? {
            if let Err(error) =
                plugin::load(&stored, &config.machine, |digest| Ok(store.blob(digest)?))
            {
                tracing::error!(
                    "cannot load {}, so its games cannot be shown: {error}",
                    stored.origin
                );
            }
        }

        let (hash, new_token) = match (token, store.organiser_token_hash()?) {
            (OrganiserToken::Given(token), _) => (secrets::hash(&token), None),
            (OrganiserToken::Stored, Some(hash)) => (hash, None),
            _ => {
                let token = secrets::new();
                store.set_organiser_token_hash(&secrets::hash(&token))?;
                (secrets::hash(&token), Some(token))
            }
        };
        let address = listener.local_addr()?;
        let app = Arc::new(App::new(config, store, hash));
        runtime.block_on(app.start_playing())?;
        Ok(Self { address, new_token, app, listener, signals, runtime, _claim })
    }

    /// Serves until SIGTERM or Ctrl-C. Unfinished work goes on at the next start.
    pub fn run(self) -> Result<(), ServeError> {
        let Self { app, listener, signals: [mut terminate, mut interrupt], runtime, .. } = self;
        let dispatcher = work::dispatcher::dispatch(app.clone())?;
        let served = runtime.block_on(async {
            let listener = tokio::net::TcpListener::from_std(listener)?;
            let serving = http::connections::serve(
                listener,
                crate::router::router(app.clone()),
                app.stopping.clone(),
            );
            let stop = async {
                tokio::select! { _ = terminate.recv() => {}, _ = interrupt.recv() => {} }
                app.stopping.cancel();
                app.work.wake();
                tokio::time::sleep(GRACE).await;
            };
            tokio::select! { () = serving => {}, () = stop => {} }
            io::Result::Ok(())
        });
        app.stopping.cancel();
        runtime.shutdown_timeout(GRACE);
        let _ = dispatcher.join();
        compact(&app.writer);
        // A thread that has yet to notice, or that waits for a compiler, still holds the store.
        app.writer.close();
        Ok(served?)
    }
}

/// The server works without it.
fn compact(store: &Store) {
    if let Err(error) = store.compact() {
        tracing::warn!("the database was not compacted: {error}");
    }
}

fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    use tokio::net::TcpSocket;
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    socket.set_reuseaddr(true)?;
    socket.bind(address)?;
    socket.listen(BACKLOG)?.into_std()
}

/// Keeps a second server off the store, since both would do its work.
struct Claim {
    path: PathBuf,
    _locked: File,
}

impl Claim {
    fn new(config: &Config) -> Result<Self, ServeError> {
        let mut path = config.db.canonicalize()?.into_os_string();
        path.push("-serving");
        let file = File::create(&path)?;
        file.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => ServeError::Taken(config.db.clone()),
            TryLockError::Error(cause) => {
                StoreError { path: config.db.clone(), problem: Problem::NoLocks(cause) }.into()
            }
        })?;
        Ok(Self { path: path.into(), _locked: file })
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        let _ = std::fs::remove_file(&self.path);
    }
}
