//! Accepts connections, and closes the silent ones.

use std::time::Duration;

use axum::Router;
use axum::http::Request;
use axum::serve::Listener;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::task::JoinSet;
use tokio_util::sync::CancellationToken;

use crate::address::Peer;

/// How long a caller may send nothing, before a request or in the middle of one.
pub(super) const SILENCE: Duration = Duration::from_secs(30);

/// Ends once `stopping` is cancelled and the requests in flight are answered.
pub(crate) async fn serve(mut listener: TcpListener, router: Router, stopping: CancellationToken) {
    // This builds the routes, once. A clone then shares them.
    let router = router.with_state(());
    let mut connections = JoinSet::new();
    while let Some((stream, peer)) =
        stopping.run_until_cancelled(Listener::accept(&mut listener)).await
    {
        connections.spawn(answer(stream, Peer(peer.ip()), router.clone(), stopping.clone()));
        while connections.try_join_next().is_some() {}
    }
    drop(listener);
    while connections.join_next().await.is_some() {}
}

async fn answer(stream: TcpStream, peer: Peer, router: Router, stopping: CancellationToken) {
    let _ = stream.set_nodelay(true);
    let router = TowerToHyperService::new(router);
    let service = service_fn(|mut request: Request<_>| {
        request.extensions_mut().insert(peer);
        router.call(request)
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(SILENCE)
        .serve_connection(TokioIo::new(stream), service);
    tokio::pin!(connection);
    if stopping.run_until_cancelled(connection.as_mut()).await.is_none() {
        connection.as_mut().graceful_shutdown();
        let _ = connection.await;
    }
}
