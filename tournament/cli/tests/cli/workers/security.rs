//! NATS with TLS, passwords and credentials files.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use nkeys::KeyPair;
use serde_json::{Value, json};

use super::lab::{Nats, Worker};
use crate::server::site::{ADMIN, Site, eventually};
use crate::support::{User, assert_has, lowest};

fn plays_through(flags: &str) {
    let (site, worker) = (Site::with(&format!("--jobs 0 {flags}")), Worker::new(flags));
    site.contest::<2>("l1", json!({}))
        .iter()
        .for_each(|group| drop(site.hand_in(group, "a.wasm", lowest())));
    assert_eq!(site.cli_json(ADMIN, "contest run l1 --wait")["complete"], true);
    assert!(!(site.log() + &worker.log()).contains("s3cr"));
}

#[test]
fn tls_with_certificates_on_both_sides_and_a_password() {
    let owner = User::new();
    owner.make_certificates();
    let nats = Nats::with(
        owner,
        r#"jetstream { store_dir: data }
        tls { cert_file: own.pem, key_file: own.key, ca_file: ca.pem, verify: true }
        authorization { user: lab, password: "s3cr@t" }"#,
    );
    let [authority, certificate, key] =
        ["ca.pem", "own.pem", "own.key"].map(|name| nats.owner.path(name));
    let (trust, identity) = (
        format!("--nats-ca {authority:?}"),
        format!("--nats-cert {certificate:?} --nats-key {key:?}"),
    );
    let url = |password: &str| format!("--nats tls://lab:{password}@127.0.0.1:{}", nats.port);
    plays_through(&format!("{} {trust} {identity}", url("s3cr%40t")));

    for (flags, told) in [
        (format!("{} {trust} {identity}", url("s3cr")), "authorization"),
        (format!("{} {identity}", url("s3cr%40t")), "certificate"),
    ] {
        let error = nats.owner.expect(1, &format!("worker {flags}")).stderr;
        assert_has(error.to_lowercase(), told);
        assert!(!error.contains("s3cr"));
    }
}

fn jwt(issuer: &KeyPair, subject: &KeyPair, nats: Value) -> String {
    let encode = |part: Value| BASE64_URL_SAFE_NO_PAD.encode(part.to_string());
    let claims = json!({"iss": issuer.public_key(), "sub": subject.public_key(), "iat": 1, "jti": "1", "nats": nats});
    let signed =
        format!("{}.{}", encode(json!({"typ": "JWT", "alg": "ed25519-nkey"})), encode(claims));
    format!("{signed}.{}", BASE64_URL_SAFE_NO_PAD.encode(issuer.sign(signed.as_bytes()).unwrap()))
}

#[test]
fn a_credentials_file() {
    let (operator, system, account, user) = (
        KeyPair::new_operator(),
        KeyPair::new_account(),
        KeyPair::new_account(),
        KeyPair::new_user(),
    );
    let account_jwt = |key: &KeyPair, storage: i32| {
        let limits = json!({"subs": -1, "data": -1, "payload": -1, "conn": -1, "imports": -1, "exports": -1, "wildcards": true,
                            "disk_storage": storage, "mem_storage": storage, "streams": storage, "consumer": storage});
        format!(
            "{}: {:?}",
            key.public_key(),
            jwt(&operator, key, json!({"type": "account", "version": 2, "limits": limits}))
        )
    };
    let config = format!(
        "jetstream {{ store_dir: data }}\noperator: {:?}\nsystem_account: {}\nresolver: MEMORY\nresolver_preload {{ {}, {} }}",
        jwt(&operator, &operator, json!({"type": "operator", "version": 2})),
        system.public_key(),
        account_jwt(&system, 0),
        account_jwt(&account, -1)
    );
    let nats = Nats::with(User::new(), &config);
    let block = |kind: &str, text: String| {
        format!("-----BEGIN {kind}-----\n{text}\n------END {kind}------\n\n")
    };
    let user_jwt = jwt(
        &account,
        &user,
        json!({"type": "user", "version": 2, "subs": -1, "data": -1, "payload": -1}),
    );
    nats.owner.write(
        "lab.creds",
        block("NATS USER JWT", user_jwt) + &block("USER NKEY SEED", user.seed().unwrap()),
    );
    plays_through(&format!(
        "--nats {} --nats-creds {:?}",
        nats.url(),
        nats.owner.path("lab.creds")
    ));
    assert_has(
        nats.owner.expect(1, &format!("worker --nats {}", nats.url())).stderr,
        "refused the connection",
    );
}

#[test]
fn a_tournament_that_nobody_can_play_says_why() {
    let config = |password| {
        format!(
            "jetstream {{ store_dir: data }}\nauthorization {{ user: lab, password: {password} }}"
        )
    };
    let mut nats = Nats::with(User::new(), &config("first"));
    let site = Site::with(&format!("--jobs 0 --nats nats://lab:first@127.0.0.1:{}", nats.port));
    let [_, _] = site.contest("l1", json!({}));
    assert_has(site.cli(0, ADMIN, "contest run l1").stderr, "No worker is connected");
    let status = site.cli(0, ADMIN, "contest status l1").stderr;
    assert!(status.contains("No machine can play") && !status.contains("should take"), "{status}");

    let says = |part: &str| {
        eventually(|| {
            site.get(ADMIN, "/tournaments/1")["stalled"].as_str()?.contains(part).then_some(())
        });
    };
    nats.kill();
    says("NATS cannot be used");
    nats.owner.write("nats.conf", config("second"));
    nats.start();
    says("authorization");
    let public = site.page("", "/c/l1");
    assert!(public.contains("No machine can play") && !public.contains("NATS"));
}
