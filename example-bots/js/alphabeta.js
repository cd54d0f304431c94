// Looks a fixed number of moves ahead in Awalé, and skips the lines that cannot matter.

const DEPTH = 6;

function rowSeeds(board, player) {
  let seeds = 0;
  for (let pit = 1; pit <= 6; pit++) seeds += board[7 * (player - 1) + pit];
  return seeds;
}

/** The board after `player` has sown from `pit`. */
function after(board, player, pit) {
  const next = board.slice();
  const store = 7 * player;
  let at = store - 7 + pit;
  let seeds = next[at];
  next[at] = 0;
  while (seeds > 0) {
    at = (at % 14) + 1;
    if (at !== 21 - store) {
      next[at]++;
      seeds--;
    }
  }
  if (store - 7 < at && at < store && next[at] === 1) {
    next[store] += next[14 - at];
    next[14 - at] = 0;
  }
  return next;
}

/** The lead that `player` can force, and the move that gives it. */
function search(board, player, depth, alpha, beta) {
  const lead = board[7 * player] - board[21 - 7 * player];
  const own = rowSeeds(board, player);
  const other = rowSeeds(board, 3 - player);
  if (own === 0 || other === 0) return { lead: lead + own - other };
  if (depth === 0) return { lead };

  let move;
  for (let pit = 1; pit <= 6 && alpha < beta; pit++) {
    if (board[7 * (player - 1) + pit] === 0) continue;
    const reply = search(after(board, player, pit), 3 - player, depth - 1, -beta, -alpha);
    if (-reply.lead > alpha) {
      alpha = -reply.lead;
      move = pit;
    }
  }
  return { lead: alpha, move };
}

export function ia(board, player) {
  return search(board, player, DEPTH, -1000, 1000).move;
}
