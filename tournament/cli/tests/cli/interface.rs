//! The SDK against the WIT.

use wit_component::StringEncoding;

#[test]
fn the_rust_sdk_embeds_the_worlds() {
    let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    for (files, name) in [
        (&["bot"][..], "bot"),
        (&["bot"], "learning-bot"),
        (&["referee"], "referee"),
        (&["referee", "referee-1.1.0"], "table-referee"),
    ] {
        let mut resolve = wit_parser::Resolve::default();
        let read = |file| resolve.push_path(root.join(format!("wit/{file}.wit"))).unwrap().0;
        let package = files.iter().map(read).collect::<Vec<_>>().pop().unwrap();
        let world = resolve.select_world(&[package], Some(name)).unwrap();
        let encoded =
            wit_component::metadata::encode(&resolve, world, StringEncoding::UTF8, None).unwrap();
        let path = root.join(format!("bot-sdk/rust/src/{name}-world.bin"));
        if std::env::var_os("UPDATE_BOT_WORLD").is_some() {
            std::fs::write(&path, &encoded).unwrap();
        }
        assert!(std::fs::read(path).unwrap() == encoded, "run this test with UPDATE_BOT_WORLD=1");
    }
}
