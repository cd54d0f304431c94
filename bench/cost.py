"""What a tournament costs: what skipping repeats saves, and how good the estimate is."""

import json
import time

from measure import ROOT, Arena, best, report
from server import ADMIN, Client, serving

RANDOM = (ROOT / "example-bots/python/ia_random.py").read_text()
SEARCH = (ROOT / "bench/bots/searches/list_search.py").read_text()
USES_ITS_TIME = (ROOT / "tournament/cli/tests/slow-or-stuck/uses_its_time.py").read_text()


def searching(depth: int) -> str:
    """It imports `random`, as many hand-ins do, and draws nothing."""
    assert "joueur, 7)" in SEARCH
    return SEARCH.replace("joueur, 7)", f"joueur, {depth})") + "import random\n"


def repeats(arena: Arena) -> None:
    bots = [arena.folder / f"ia{number}.py" for number in range(1, 5)]
    for bot, depth in zip(bots, [4, 5, 5, 6], strict=True):
        bot.write_text(searching(depth))
    skipping, playing = best(
        lambda: arena.play(*bots, skips_repeats=True).processor_seconds,
        lambda: arena.play(*bots).processor_seconds,
    )
    ratio, detail = skipping / playing, f"{skipping:.1f} s against {playing:.1f} s"
    what = "Searching bots, against --play-repeats"
    report(what, f"{ratio:.2f}x", "at most 0.25x", ratio <= 0.25, detail)


def estimate(organiser: Client, name: str, bots: list[str], move_time: str) -> None:
    roster = "group\n" + "\n".join(f"Group {number}" for number in range(len(bots)))
    new = json.dumps({"name": name, "roster": roster, "terms": {"move_time": move_time}})
    for group, bot in zip(organiser.api("/contests", new)["groups"], bots, strict=True):
        organiser.api(f"/groups/{group['id']}/submissions?file_name=ia.py", bot)
    while True:
        readiness = organiser.api(f"/contests/{name}/readiness")
        playing = [row["playing"] for row in readiness["groups"]]
        if all(one and one["status"] == "ready" for one in playing):
            break
        time.sleep(0.5)

    start = time.perf_counter()
    organiser.api(f"/contests/{name}/tournaments", "{}")
    while organiser.api(f"/contests/{name}")["latest"]["state"] == "running":
        time.sleep(0.2)
    took = time.perf_counter() - start
    low, high = (readiness["estimate"][end] for end in ("low_seconds", "high_seconds"))
    is_met = low <= took <= high <= 4 * low
    report(f"A {name} class, against its estimate", f"{took:.0f} s", f"{low} to {high} s", is_met)


def estimates(arena: Arena) -> None:
    with serving(arena) as (address, _):
        organiser = Client(address, ADMIN)
        estimate(organiser, "quick", [RANDOM] * 30, "2m")
        estimate(organiser, "slow", [USES_ITS_TIME] * 3, "100ms")
        searches = [searching(depth) for depth in (3, 4, 5, 6, 7)]
        estimate(organiser, "mixed", [RANDOM] * 4 + searches, "2m")
