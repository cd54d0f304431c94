//! The remote commands, with a server that is behind TLS.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use crate::support::{User, assert_has};

#[test]
fn a_command_talks_only_to_a_server_whose_certificate_is_trusted() {
    let user = User::new();
    user.make_certificates();
    let mut server = Command::new("openssl")
        .args("s_server -accept 127.0.0.1:0 -cert own.pem -key own.key -www".split(' '))
        .current_dir(user.path(""))
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(server.stdout.take().unwrap()).lines().map(Result::unwrap);
    let address = lines.find_map(|line| Some(line.strip_prefix("ACCEPT ")?.to_owned())).unwrap();

    let list = || user.command(&format!("contest list --server https://{address}"));
    let unknown = list().output().unwrap();
    let trusted = list().env("SSL_CERT_FILE", "ca.pem").output().unwrap();
    server.kill().unwrap();
    server.wait().unwrap();
    assert_has(String::from_utf8_lossy(&unknown.stderr), "invalid peer certificate");
    assert_has(String::from_utf8_lossy(&trusted.stderr), "did not answer as a tournoi server does");
}
