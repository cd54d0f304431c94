"""The runtime's exports. Importing this module makes the snapshot that every game starts from."""

import json
import os

import wit_world
import wit_world.imports.turn
from _arena import snapshot
from componentize_py_types import Err

snapshot.fill()

from _arena import bot, image, services  # noqa: E402 (they need the snapshot's stand-ins)
from _arena.failures import Failure  # noqa: E402


class WitWorld(wit_world.WitWorld):  # type: ignore[misc]
    def prepare(self, bundle: bytes) -> bytes:
        return image.prepare(bundle)

    def load(self, image: bytes, seed: int) -> None:
        try:
            bot.load(image, seed)
        except Failure as failure:
            raise Err(failure.as_json()) from None

    def choose(self, board: list[int], player: int) -> int:
        try:
            return bot.choose(board, player)
        except Failure as failure:
            raise Err(failure.as_json()) from None

    def game_over(self, player: int, outcome: int, by_forfeit: bool) -> bool:
        try:
            return bot.game_over(player, ("win", "loss", "draw")[outcome], by_forfeit)
        except Failure as failure:
            raise Err(failure.as_json()) from None

    def serve(self, image: bytes, request: str) -> str:
        return json.dumps(services.serve(image, json.loads(request)))

    def boot(self, bundle: bytes) -> None:
        bot.load(image.prepare(bundle), int.from_bytes(os.urandom(6), "little"))

    def ia(self, board: list[int], player: int) -> int:
        return bot.choose(board, player)


snapshot.seal()
