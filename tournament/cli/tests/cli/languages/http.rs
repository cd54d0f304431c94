//! `wasi:http`, from components that are not JavaScript's.

use crate::support::{User, assert_has};

/// Its `ia` calls one imported function, which gives an integer.
fn forfeit_for_calling(interface: &str, function: &str) -> serde_json::Value {
    let user = User::new();
    let text = format!(
        r#"(component
          (import "{interface}" (instance $i (export "{function}" (func (result u32)))))
          (core func $f (canon lower (func $i "{function}")))
          (core module $m
            (import "host" "f" (func $f (result i32)))
            (memory (export "memory") 1)
            (func (export "realloc") (param i32 i32 i32 i32) (result i32) i32.const 1024)
            (func (export "ia") (param i32 i32 i32) (result i32) (call $f)))
          (core instance $bot (instantiate $m (with "host" (instance (export "f" (func $f))))))
          (alias core export $bot "memory" (core memory $memory))
          (alias core export $bot "realloc" (core func $realloc))
          (func (export "ia") (param "board" (list s32)) (param "player" u8) (result s32)
            (canon lift (core func $bot "ia") (memory $memory) (realloc $realloc))))"#
    );
    user.write("bot.wasm", wat::parse_str(text).unwrap());
    user.forfeits_of("bot.wasm").remove(0)
}

#[test]
fn a_function_of_the_wrong_type_is_the_bots_fault() {
    let forfeit = forfeit_for_calling("wasi:http/types@0.2.3", "http-error-code");
    assert_eq!(forfeit["kind"], "crash");
    assert_has(&forfeit["reason"], "the arena has no network");
    assert_eq!(forfeit_for_calling("wasi:http/outgoing-handler@0.2.0", "handle")["kind"], "crash");
}

#[test]
fn other_imports_are_still_refused() {
    for (interface, function) in
        [("wasi:http/types@0.2.3", "invented"), ("wasi:keyvalue/store@0.2.0", "open")]
    {
        let forfeit = forfeit_for_calling(interface, function);
        assert_eq!(forfeit["kind"], "invalid-bot");
        assert_has(&forfeit["reason"], &format!("imports `{interface}`"));
    }
}
