"""The runtime's exports. Importing this module makes the snapshot that every game starts from."""

import json
import os

import wit_world
import wit_world.imports.turn
from _arena import snapshot
from _shim import keep_seed, on_large_stack
from componentize_py_types import Err

snapshot.fill()

from _arena import bot, image, services  # noqa: E402 (they need the snapshot's stand-ins)
from _arena.failures import Failure  # noqa: E402


class WitWorld(wit_world.WitWorld):  # type: ignore[misc]
    def prepare(self, bundle: bytes) -> bytes:
        return image.prepare(bundle)

    def keep_seed(self, seed: int) -> None:
        keep_seed(seed)

    def load(self, image: bytes) -> None:
        try:
            on_large_stack(bot.load, image)
        except Failure as failure:
            raise Err(failure.as_json()) from None

    def choose(self, board: list[int], player: int) -> int:
        try:
            return on_large_stack(bot.choose, board, player)
        except Failure as failure:
            raise Err(failure.as_json()) from None

    def game_over(self, player: int, outcome: int, by_forfeit: bool) -> bool:
        try:
            name = ("win", "loss", "draw")[outcome]
            return on_large_stack(bot.game_over, player, name, by_forfeit)
        except Failure as failure:
            raise Err(failure.as_json()) from None

    def serve(self, image: bytes, request: str) -> str:
        return json.dumps(on_large_stack(services.describe, image))

    def boot(self, bundle: bytes) -> None:
        keep_seed(int.from_bytes(os.urandom(6), "little"))
        on_large_stack(bot.load, image.prepare(bundle))

    def ia(self, board: list[int], player: int) -> int:
        return on_large_stack(bot.choose, board, player)


snapshot.seal()
