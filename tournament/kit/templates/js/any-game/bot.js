import { legalMoves } from "./tournoi.js";

/** Chooses a legal move at random. Make it better! README.md says what the board holds. */
export function ia(board, player) {
  const moves = legalMoves();
  return moves[Math.floor(Math.random() * moves.length)];
}
