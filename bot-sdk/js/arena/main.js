// The module that `tournoi build` componentizes. It writes entry.js, which names the bot's file.
import { drawFromSeed } from "./random.js";
import { ia as choose } from "./entry.js";

export function ia(board, player) {
  drawFromSeed();
  let move;
  try {
    // A typed array's map() and push() would surprise a beginner.
    move = choose(Array.from(board), player);
  } catch (error) {
    throw withItsName(error);
  }
  // The bindings would turn anything else into some integer, such as undefined into 0.
  if (move !== (typeof move === "number" ? move | 0 : NaN)) {
    const shown = typeof move === "string" ? JSON.stringify(move) : String(move);
    throw withItsName(new TypeError(`ia returned ${shown}, which is not a move`));
  }
  return move;
}

// The engine prints an uncaught Error without its name, but prints another object by its toSource().
// This has the engine's layout, from which the host reads one line of text and the calls.
function withItsName(error) {
  if (!(error instanceof Error)) return error;
  const text = String(error).replace(/\s+/g, " ");
  const calls = String(error.stack).trim().replace(/^/gm, "  ");
  return { toSource: () => `${text}\nStack:\n${calls}` };
}
