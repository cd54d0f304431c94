"""Many games, and many bots."""

from measure import ROOT, TOURNOI, Arena, best, report, run

BOTS = 300


def many_games(arena: Arena) -> None:
    """Five bots, so ten matches. The large run is made once."""
    bots = [arena.build(ROOT / "example-bots/rust/random.rs")] * 5
    small = sorted(
        (arena.play(*bots, "--games", 10_000, jobs=2) for _ in range(3)),
        key=lambda one: one.seconds,
    )[1]
    large = arena.play(*bots, "--games", 100_000, jobs=2)
    ratio, detail = (
        large.seconds / small.seconds,
        f"{large.seconds:.1f} s and {small.seconds:.1f} s",
    )
    report(
        "1,000,000 games against 100,000: time", f"{ratio:.1f}x", "at most 11x", ratio <= 11, detail
    )
    ratio = large.peak_bytes / small.peak_bytes
    detail = f"{large.peak_bytes / 1e6:.0f} MB and {small.peak_bytes / 1e6:.0f} MB"
    report("The same: peak memory", f"{ratio:.2f}x", "at most 1.5x", ratio <= 1.5, detail)
    [seconds] = best(lambda: run(TOURNOI, "standings", "--db", arena.db).seconds)
    report("Their standings", f"{seconds:.2f} s", "at most 1 s", seconds <= 1)


def many_bots(arena: Arena) -> None:
    """All the files differ, so that each is compiled and loaded."""
    wasm = arena.build(ROOT / "example-bots/rust/random.rs").read_bytes()
    python = (ROOT / "example-bots/python/ia_random.py").read_bytes()
    for kind, schedule in ("wasm", "round-robin"), ("py", "swiss"):
        bots = [arena.folder / f"ia{number}.{kind}" for number in range(BOTS)]
        for number, bot in enumerate(bots):
            custom_section = b"\0\4\3%03d" % number
            bot.write_bytes(wasm + custom_section if kind == "wasm" else python + b"# %d" % number)
        played = arena.play(*bots, "--games", 2, "--schedule", schedule, jobs=2)
        assert not arena.read("forfeits")["forfeits"]
        megabytes, detail = played.peak_bytes / 1e6, f"{schedule}, {played.seconds:.0f} s"
        what = f"Peak memory, {BOTS} .{kind} bots"
        report(what, f"{megabytes:.0f} MB", "under 1 GB", megabytes < 1000, detail)
