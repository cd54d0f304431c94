//! Callers that stall, or that take more than their share.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;

use jiff::Timestamp;
use serde_json::json;

use super::site::{ADMIN, Group, Site};
use crate::support::{assert_has, lowest};

fn connect(site: &Site, sent: &str) -> TcpStream {
    let mut stream = TcpStream::connect(site.url.trim_start_matches("http://")).unwrap();
    stream.write_all(sent.as_bytes()).unwrap();
    stream
}

fn half_an_upload(site: &Site, Group { id, token }: &Group) -> TcpStream {
    let head = format!("POST /api/v1/groups/{id}/submissions?file_name=ia.py HTTP/1.1\r\nHost: a");
    connect(
        site,
        &format!("{head}\r\nAuthorization: Bearer {token}\r\nContent-Length: 8\r\n\r\n# a "),
    )
}

/// It ends only once the server has closed the connection.
fn all_that_comes(mut stream: TcpStream) -> String {
    let mut answer = String::new();
    stream.read_to_string(&mut answer).unwrap();
    answer
}

#[test]
fn stalled_uploads_hold_up_no_other_and_silent_connections_are_closed() {
    let site = Site::new();
    let [group] = site.contest("l1", json!({}));
    let mut stalled: Vec<_> = (0..12).map(|_| half_an_upload(&site, &group)).collect();
    let silent = [connect(&site, ""), connect(&site, "GET / HTTP/1.1\r\nHo")];

    assert_eq!(site.upload(&group, "low.wasm", lowest()).json()["version"], 1);
    // Had it waited for them, they would have been cut off by now.
    let (mut slow, before_its_end) = (stalled.remove(0), Timestamp::now().as_millisecond());
    slow.write_all(b"bot\n").unwrap();
    assert_has(BufReader::new(slow).lines().next().unwrap().unwrap(), "200");
    let stamp = site.get(ADMIN, "/submissions/2")["received_at"].as_str().unwrap().to_owned();
    assert!(stamp.parse::<Timestamp>().unwrap().as_millisecond() >= before_its_end);

    stalled.into_iter().for_each(|stream| assert_has(all_that_comes(stream), "cut-short"));
    silent.into_iter().for_each(|stream| assert!(!all_that_comes(stream).contains("200")));
    assert_eq!(site.get(ADMIN, "/groups/1")["versions"], 2);
}

#[test]
fn one_stranger_cannot_take_the_event_streams_of_the_others() {
    let site = Site::new();
    let [group] = site.contest("l1", json!({}));
    let watch = |header: &str| {
        let request = format!("GET /api/v1/contests/l1/events HTTP/1.1\r\nHost: a\r\n{header}\r\n");
        let (mut stream, mut status) = (connect(&site, &request), [0; 12]);
        stream.read_exact(&mut status).unwrap();
        status.ends_with(b"200").then_some(stream)
    };
    let held: Vec<_> = std::iter::from_fn(|| watch("")).take(600).collect();
    assert_eq!(held.len(), 500);
    let bearers = [ADMIN, &group.token].map(|token| format!("Authorization: Bearer {token}\r\n"));
    assert!(bearers.iter().all(|header| watch(header).is_some()));
    assert!(watch("X-Forwarded-For: 192.0.2.7\r\n").is_some());
}
