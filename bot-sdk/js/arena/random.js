// A bot's top-level code runs once, while it is built, when there is no seed to draw from yet.
// Until the first move, Math.random() therefore gives a fixed sequence, which suits a hash table.
let state = 1n;

function fromFixedSequence() {
  state = BigInt.asUintN(64, state * 6364136223846793005n + 1442695040888963407n);
  return Number(state >> 11n) / 2 ** 53;
}

const fromSeed = Math.random;
let draw = fromFixedSequence;

// One function throughout, since the bot may keep it under another name.
Math.random = () => draw();

export function drawFromSeed() {
  draw = fromSeed;
}
