// What a bot can ask the referee. These work only in the arena, while ia is running.
import * as turn from "tournoi:bot/turn@1.0.0";

/** The name of the game being played. */
export function game() {
  return turn.game();
}

/** The moves that ia may return now, lowest first. */
export function legalMoves() {
  return Array.from(turn.legalMoves());
}

/** The moves of this game so far, oldest first. Each is `{ player, move }`. */
export function history() {
  return turn.history();
}

/** The seconds left for this move, or for the whole game if that is less. */
export function timeLeft() {
  return Number(turn.timeLeft()) / 1e9;
}
