;; Gives the Python runtime its bundle before the first move, and then passes each move on.
(component
  (import "runtime" (instance $runtime
    (export "boot" (func (param "bundle" (list u8))))
    (export "ia" (func (param "board" (list s32)) (param "player" u8) (result s32)))))

  ;; The first page holds each board in turn, and the bundle follows it.
  (core module $heap
    (memory (export "memory") @PAGES@)
    (data (i32.const 65536) "@BUNDLE@")
    (func (export "realloc") (param i32 i32 i32 i32) (result i32) (i32.const 8)))
  (core instance $heap (instantiate $heap))
  (alias core export $heap "memory" (core memory $memory))
  (alias core export $heap "realloc" (core func $realloc))

  (core func $boot (canon lower (func $runtime "boot") (memory $memory)))
  (core func $ia (canon lower (func $runtime "ia") (memory $memory)))
  (core module $shim
    (import "runtime" "boot" (func $boot (param i32 i32)))
    (import "runtime" "ia" (func $ia (param i32 i32 i32) (result i32)))
    (global $booted (mut i32) (i32.const 0))
    (func (export "ia") (param i32 i32 i32) (result i32)
      (if (i32.eqz (global.get $booted))
        (then
          (call $boot (i32.const 65536) (i32.const @LENGTH@))
          (global.set $booted (i32.const 1))))
      (call $ia (local.get 0) (local.get 1) (local.get 2))))
  (core instance $shim (instantiate $shim
    (with "runtime" (instance (export "boot" (func $boot)) (export "ia" (func $ia))))))

  (func (export "ia") (param "board" (list s32)) (param "player" u8) (result s32)
    (canon lift (core func $shim "ia") (memory $memory) (realloc $realloc))))
