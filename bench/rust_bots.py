"""Speed with Rust bots."""

import shutil

from measure import ROOT, TOURNOI, Arena, best, report, report_clock, run

EXAMPLES = ROOT / "example-bots/rust"


def search(arena: Arena) -> None:
    """One project gives the wasm bot and the native program, so they share code and flags."""
    project = arena.folder / "alphabeta"
    run(TOURNOI, "new", project, "--lang", "rust")
    shutil.copy(EXAMPLES / "alphabeta.rs", project / "src/lib.rs")
    bot = arena.build(project)
    manifest, target = project / "Cargo.toml", project / "target"
    with manifest.open("a") as file:
        file.write(f"[[bin]]\nname = 'native'\npath = '{ROOT}/bench/bots/native.rs'\n")
    run("cargo", "build", "--release", "--manifest-path", manifest, "--target-dir", target)

    match = (bot, bot, "--games", 100)
    arena.play(*match)
    games = arena.transcripts()
    sandboxed, native = best(
        lambda: arena.play(*match).seconds,
        lambda: run(target / "release/native", stdin=games).seconds,
    )
    ratio, detail = sandboxed / native, f"{sandboxed:.2f} s against {native:.2f} s"
    report("Rust search, against native", f"{ratio:.2f}x", "at most 1.25x", ratio <= 1.25, detail)
    report_clock("Rust alpha-beta", arena, *match)


def clock(arena: Arena) -> None:
    deepening = arena.build(EXAMPLES / "deepening.rs")
    report_clock("Rust deepening", arena, deepening, deepening, "--games", 2, "--move-time", "50ms")
    spin = arena.build(ROOT / "bench/bots/spin.rs")
    report_clock("empty loop", arena, spin, spin, "--games", 1, "--move-time", "2s", least=0)


def plugin(arena: Arena) -> None:
    """Kalah's games are a little shorter than Awalé's, so moves are compared too."""
    source = arena.folder / "any.rs"
    shutil.copy(ROOT / "tournament/kit/templates/rust/any-game/lib.rs.in", source)
    bot, games = arena.build(source), 20_000
    rules = ["awale", arena.build(ROOT / "example-games/kalah")]
    built_in, own = best(
        lambda: arena.play(bot, bot, "--games", games, "--game", rules[0]).seconds,
        lambda: arena.play(bot, bot, "--games", games, "--game", rules[1]).seconds,
    )
    moves = []
    for game in rules:
        arena.play(bot, bot, "--games", 1000, "--game", game)
        moves.append(len(arena.transcripts().split()))
    ratio = built_in / own
    detail = f"{games / own:.0f} against {games / built_in:.0f} games/s"
    detail += f"; {ratio * moves[1] / moves[0]:.2f}x in moves"
    what = "Kalah plugin, against built-in Awalé"
    report(what, f"{ratio:.2f}x", "at least 0.33x", ratio >= 1 / 3, detail)
