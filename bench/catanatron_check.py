"""Plays catanatron's random games through our rules, and counts where the two differ.

Its arguments are the `catan_steps` example of the `games` crate, and the number of games. It fails
if there is a difference that it cannot explain.
"""

import json
import subprocess
import sys
from collections import Counter, defaultdict
from typing import Any, NoReturn

from catanatron import Color, Game, RandomPlayer
from catanatron_roads import RoadJudge
from catanatron_steps import CARDS, RESOURCES, Translation

# What catanatron does, in each case.
KINDS = {
    "new-card": "offers a card that was bought in this turn",
    "before-roll": "offers no card but a knight before the roll",
    "free-roads": "offers road building only to a seat that could pay for a road",
    "one-card": "lets a year of plenty take one card, when the bank is nearly out of a resource",
    "discard-order": "has seats discard from seat 1, not from the one that rolled",
    "road-end": "does not count a road that ends at another seat's building",
    "road-cut": "gives the longest road to a seat that is tied, or under 5, after a cut",
    "short-bank": "pays nothing when the bank is short and one seat alone is owed",
    "other-end": "ends the game at another time, since its longest road differs",
    "turn-limit": "names no winner after 1,000 turns",
}


class Unexplained(Exception):
    pass


class OurRules:
    def __init__(self, program: str) -> None:
        pipe = subprocess.PIPE
        self.process = subprocess.Popen([program], stdin=pipe, stdout=pipe, text=True, bufsize=1)
        self.corners = self.read()

    def read(self) -> Any:
        assert self.process.stdout
        return json.loads(self.process.stdout.readline() or sys.exit("Our rules refused a step."))

    def play(self, step: str) -> Any:
        print(step, file=self.process.stdin)
        return self.read()


class Comparison:
    """One game, in both programs. Its players choose among the moves that both allow."""

    def __init__(self, rules: OurRules, seed: int) -> None:
        self.rules, self.seed, self.steps = rules, seed, 0
        players = [RandomPlayer(colour) for colour in list(Color)[: 3 + seed % 2]]
        self.game = Game(players, seed=seed)
        self.state, self.theirs = self.game.state, Translation(self.game, rules.corners)
        self.ours = rules.play(self.theirs.new_game())
        self.roads = RoadJudge(self.theirs)
        self.found: Counter[str] = Counter()
        self.bought: Counter[str] = Counter()
        # Why the two give the longest road to different seats, while they do.
        self.road_reason: str | None = None

    def fail(self, what: str) -> NoReturn:
        raise Unexplained(
            f"Unexplained, in the game of seed {self.seed}: {what}\n"
            f"After {self.state.actions[-3:]}, our position is {self.ours}"
        )

    def play(self) -> bool:
        """Whether the two reached the same end."""
        while self.ours["legal"] and not self.game.winning_color():
            self.steps += 1
            bank = dict(
                zip(["WOOD", "BRICK", "SHEEP", "WHEAT", "ORE"], self.state.resource_freqdeck)
            )
            if self.state.is_discarding:
                self.discard()
            else:
                self.move(self.compare_moves())
            if self.ours["hands"] != [self.theirs.hand(seat) for seat in self.theirs.seats]:
                self.explain_hands([bank[resource] for resource in RESOURCES])
                return False
            self.compare_points()
        if self.ours["winner"] == self.theirs.seat(self.game.winning_color()):
            return True
        if sum(action.action_type.name == "END_TURN" for action in self.state.actions) == 1000:
            self.found["turn-limit"] += 1
        elif self.road_reason:
            self.found["other-end"] += 1
        else:
            self.fail("the game ends in only one of the two")
        return False

    def compare_moves(self) -> list[Any]:
        """Gives the actions that both allow, in an order that is the same in every run."""
        if self.ours["to_move"] != self.theirs.seat(self.state.current_color()):
            self.fail("another seat is to move")
        actions = [(self.theirs.move(one), one) for one in self.state.playable_actions]
        theirs, ours = {move for move, _ in actions}, set(self.ours["legal"])
        self.found.update({self.explain_move(move, move in ours) for move in theirs ^ ours})
        actions.sort(key=lambda pair: (pair[0], str(pair[1].value)))
        return [action for move, action in actions if move in ours]

    def explain_move(self, move: str, is_ours: bool) -> str:
        seat, kind = self.ours["to_move"], move.partition(":")[0]
        card = next((theirs for theirs, ours in CARDS.items() if ours == kind), None)
        held = self.theirs.count(seat, f"{card}_IN_HAND") if card else 0
        has_old_card = card is not None and held > self.bought[card]
        if held and not has_old_card and not is_ours:
            return "new-card"
        may_play = not self.theirs.count(seat, "HAS_PLAYED_DEVELOPMENT_CARD_IN_TURN")
        is_one_card = kind == "plenty" and "+" not in move
        if is_one_card and may_play and not is_ours and min(self.state.resource_freqdeck) < 2:
            return "one-card"
        if has_old_card and may_play and is_ours:
            if kind != "knight" and not self.theirs.count(seat, "HAS_ROLLED"):
                return "before-roll"
            if kind == "roads" and 0 in self.theirs.hand(seat)[:2]:
                return "free-roads"
        self.fail(f"only {'our rules allow' if is_ours else 'catanatron allows'} {move}")

    def move(self, actions: list[Any]) -> None:
        if not actions:
            self.fail("no move is legal in both")
        done = self.game.execute(self.state.current_player().decide(self.game, actions))
        kind = self.theirs.move(done).partition(":")[0]
        self.ours = self.rules.play(self.theirs.with_luck(done))
        if kind == "buy":
            self.bought[done.value] += 1
        elif kind == "end":
            self.bought.clear()
        elif kind in ("road", "settlement"):
            self.roads.measure()
        elif kind == "robber":
            self.steal(actions, *done.value)

    def steal(self, actions: list[Any], place: Any, victim: Any, card: str | None) -> None:
        """In catanatron, the robber's move also names the victim."""
        victims = (action.value[1] for action in actions if action.value[0] == place)
        theirs = {f"steal:{self.theirs.seat(one)}" for one in victims if one}
        if theirs != {move for move in self.ours["legal"] if move.startswith("steal")}:
            self.fail(f"catanatron's victims are {theirs}")
        if card:
            self.ours = self.rules.play(f"steal:{self.theirs.seat(victim)} {RESOURCES[card]}")

    def discard(self) -> None:
        """In catanatron, a seat discards all its cards in one action, and at random."""
        cards: dict[int, list[str]] = {}
        while self.state.is_discarding:
            done = self.game.play_tick()
            cards[self.theirs.seat(done.color)] = list(done.value)
        if self.ours["to_move"] != next(iter(cards)):
            self.found["discard-order"] += 1
        while self.ours["legal"][0].startswith("discard"):
            seat = self.ours["to_move"]
            held = zip(RESOURCES.values(), self.ours["hands"][seat - 1])
            if self.ours["legal"] != [f"discard:{name}" for name, count in held if count]:
                self.fail("the cards to discard are not those in the hand")
            if not cards.get(seat):
                self.fail(f"our rules ask seat {seat} for one more card")
            self.ours = self.rules.play(f"discard:{RESOURCES[cards[seat].pop()]}")
        if any(cards.values()):
            self.fail(f"catanatron also discards {cards}")

    def explain_hands(self, bank: list[int]) -> None:
        """The games cannot go on together. `bank` is as it was before the step."""
        extra = defaultdict(list)
        for seat, hand in zip(self.theirs.seats, self.ours["hands"]):
            for resource, (ours, theirs) in enumerate(zip(hand, self.theirs.hand(seat))):
                if ours != theirs:
                    extra[resource].append(ours - theirs)
        is_roll = self.state.actions[-1].action_type.name == "ROLL"
        if not is_roll or any(cards != [bank[resource]] for resource, cards in extra.items()):
            self.fail("the hands differ")
        self.found["short-bank"] += 1

    def compare_points(self) -> None:
        count, seats, holder = self.theirs.count, self.theirs.seats, self.ours["longest_road"]
        if (self.ours["road_lengths"], holder) != (self.roads.lengths, self.roads.holder):
            self.fail(f"by brute force, the roads' lengths are {self.roads.lengths}")
        theirs = [count(seat, "ACTUAL_VICTORY_POINTS") for seat in seats]
        if theirs == self.ours["points"]:
            self.road_reason = None
            return
        moved = [2 * ((seat == holder) - count(seat, "HAS_ROAD")) for seat in seats]
        if [points + more for points, more in zip(theirs, moved)] != self.ours["points"]:
            self.fail(f"catanatron's points are {theirs}")
        was_cut = self.state.actions[-1].action_type.name == "BUILD_SETTLEMENT"
        self.road_reason = self.road_reason or self.roads.explain(was_cut)
        if not self.road_reason:
            self.fail(f"catanatron's longest road gives the points {theirs}")
        self.found[self.road_reason] += 1


def main(program: str, games: int) -> None:
    rules, steps, whole = OurRules(program), 0, 0
    in_steps, in_games = Counter[str](), Counter[str]()
    unexplained = []
    for seed in range(1, games + 1):
        comparison = Comparison(rules, seed)
        try:
            whole += comparison.play()
        except Unexplained as difference:
            unexplained.append(str(difference))
        steps += comparison.steps
        in_steps.update(comparison.found)
        in_games.update(comparison.found.keys())
    print(f"{games} games and {steps} steps. {whole} games reached the same end in both.")
    print(f"{'Steps':>7}{'Games':>7}  Where catanatron")
    for kind, text in KINDS.items():
        print(f"{in_steps[kind]:7}{in_games[kind]:7}  {text}")
    if unexplained:
        sys.exit("\n".join(unexplained))


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]))
