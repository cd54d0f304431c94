"""`tournoi build example-games/connect-four` makes connect-four.wasm."""

from __future__ import annotations

COLUMNS, ROWS = 7, 6


class ConnectFour:
    """Players take turns to drop a disc into one of 7 columns, each 6 high.

    Four discs in a line, across, up or diagonally, win. A full grid is a draw.

    A board is 42 numbers, row by row from the bottom left: 0 if empty, or else
    the player. A move is a column, from 1 to 7.
    """

    name = "connect-four"
    title = "Connect Four"

    def __init__(self) -> None:
        self.cells = [0] * (COLUMNS * ROWS)
        self.player = 1
        self.winner = 0

    def to_move(self) -> int:
        return self.player

    def view(self, player: int) -> list[int]:
        return self.cells

    def legal_moves(self) -> list[int]:
        return [column + 1 for column in range(COLUMNS) if self.disc(column, ROWS - 1) == 0]

    def play(self, move: int) -> None:
        column = move - 1
        row = self.cells[column::COLUMNS].index(0)
        self.cells[row * COLUMNS + column] = self.player
        for across, up in (1, 0), (0, 1), (1, 1), (1, -1):
            if self.run(column, row, across, up) + self.run(column, row, -across, -up) >= 3:
                self.winner = self.player
        self.player = 3 - self.player

    def result(self) -> tuple[int, int] | None:
        if self.winner or all(self.cells):
            return int(self.winner == 1), int(self.winner == 2)
        return None

    def why_illegal(self, move: int) -> str:
        return f"column {move} is full" if 1 <= move <= COLUMNS else "columns go from 1 to 7"

    def draw(self) -> str:
        rows = [
            " ".join(".XO"[self.disc(column, row)] for column in range(COLUMNS))
            for row in reversed(range(ROWS))
        ]
        return "\n".join([*rows, "1 2 3 4 5 6 7   X is player 1"])

    def svg(self) -> str:
        paints = ["#fff", "#f2b544", "#7cc8e0"]
        shapes = '<rect width="440" height="380" rx="20"/>'
        for column in range(COLUMNS):
            # A click on these shapes plays the column.
            shapes += f'<g data-move="{column + 1}">'
            shapes += f'<rect x="{12 + 60 * column}" y="12" width="56" height="356" rx="28"/>'
            for row in range(ROWS):
                x, y, paint = 40 + 60 * column, 340 - 60 * row, paints[self.disc(column, row)]
                shapes += f'<circle cx="{x}" cy="{y}" r="25" fill="{paint}"/>'
            shapes += "</g>"
        return f'<svg viewBox="0 0 440 380" fill="#24487a">{shapes}</svg>'

    def disc(self, column: int, row: int) -> int:
        is_inside = 0 <= column < COLUMNS and 0 <= row < ROWS
        return self.cells[row * COLUMNS + column] if is_inside else 0

    def run(self, column: int, row: int, across: int, up: int) -> int:
        """How many of the mover's discs follow this square, in one direction."""
        length = 0
        while self.disc(column + (length + 1) * across, row + (length + 1) * up) == self.player:
            length += 1
        return length
