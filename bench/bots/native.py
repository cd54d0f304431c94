"""Runs a Python bot on CPython, on the games of stdin, one a line, checking each move."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "bot-sdk/python"))

import awale
import tester
import tournoi
import tournoi_board

bot = Path(sys.argv[1])
tournoi_board.kind = tournoi_board.choose_kind_of_file(bot)
ia = tester.load(bot).ia
for line in sys.stdin:
    board = list(tester.START)
    for ply, played in enumerate(map(int, line.split())):
        assert tournoi.ask(ia, board, 1 + ply % 2) == played
        awale.joue(board, 1 + ply % 2, played)
