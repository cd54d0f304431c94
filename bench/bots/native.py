"""native.py BOT: asks a Python bot on CPython about each turn of stdin, and prints its seconds.

A turn is a line of JSON: the board, the player, and the move that the bot made in the arena.
"""

import json
import sys
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "bot-sdk/python"))

import tester
import tournoi_board

bot = Path(sys.argv[1])
tournoi_board.kind = tournoi_board.choose_kind_of_file(bot)
ia = tester.load(bot).ia
turns = [json.loads(line) for line in sys.stdin]
start = time.perf_counter()
for board, player, played in turns:
    assert ia(tournoi_board.make(board), player) == played
print(time.perf_counter() - start)
