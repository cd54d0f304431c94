"""Reads boards with their legal moves, and says what `catan.py` finds, for `catan_python.rs`."""

from __future__ import annotations

import json
import operator
import sys
from collections.abc import Iterable
from typing import Any

import tournoi

import catan


def numbers(parts: Iterable[Any]) -> list[int]:
    return [part.index for part in parts]


def seat(player: catan.Player | None) -> int:
    return player.seat if player else 0


def details(move: catan.Move) -> str:
    names = ("node", "edge", "tile", "victim", "resource", "resources", "give", "get")
    found = [getattr(move, name) for name in names if hasattr(move, name)]
    return " ".join("+".join(one) if isinstance(one, tuple) else str(one) for one in found)


def describe(board: list[int], _player: int) -> None:
    view = catan.View(board)
    phase = view.phase.title().replace("-", "")
    print("turn", view.seats, view.me.seat, phase, view.turn_of.seat, view.turn, view.owed)
    print("dice", list(view.dice or (0, 0)), int(view.has_rolled), int(view.has_played_card))
    print("table", view.robber.index, seat(view.longest_road), seat(view.largest_army), view.deck)
    print("mine", view.points, [other.seat for other in view.opponents])
    for name in catan.RESOURCES:
        print(name, view.hand[name], view.bank[name], [one.rate(name) for one in view.players])
    for name in catan.CARDS:
        print(name, view.cards[name], view.new_cards[name])
    for one in view.players:
        print(one, one.points, one.resource_cards, one.development_cards, one.knights)
        print(one.road_length, numbers(one.settlements), numbers(one.cities), numbers(one.roads))
    for tile in view.tiles:
        print(tile, tile.resource, tile.number, tile.chance, numbers(tile.nodes))
    for node in view.nodes:
        print(node, seat(node.owner), int(node.is_city), int(node.is_free), node.chance)
        print(node.income, numbers(node.tiles), numbers(node.neighbours), numbers(node.edges))
        if node.harbour:
            print(node.harbour.edge, node.harbour.resource)
    for edge in view.edges:
        print(edge, seat(edge.owner), numbers(edge.nodes))
    for move in view.moves:
        assert move in view.moves_of(move.kind)
        price = [catan.PRICES.get(move.kind, {}).get(name, 0) for name in catan.RESOURCES]
        print(operator.index(move), move, move.kind, price, details(move))


for line in sys.stdin.readlines():
    board, moves = json.loads(line)
    tournoi.ask(describe, board, board[1], legal_moves=moves)
