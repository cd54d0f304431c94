import { legalMoves } from "./tournoi.js";

/** Chooses the pit, from 1 to 6, with the most seeds. Make it better! */
export function ia(board, player) {
  const seeds = (pit) => board[7 * (player - 1) + pit];
  return legalMoves().reduce((best, pit) => (seeds(pit) > seeds(best) ? pit : best));
}
