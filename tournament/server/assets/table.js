// A person's game against a bot.

const table = () => document.getElementById("table");
// The square of the piece that the person has picked up.
let lifted = null;
let wasOnMoves = false;

const playMove = (move) => document.querySelector(`button[name=move][value="${move}"]`)?.click();

function showLifted() {
  const reachable = [...document.querySelectorAll(`.playable [data-from="${lifted}"]`)].map((move) => move.dataset.to);
  for (const square of document.querySelectorAll("[data-square]")) {
    square.classList.toggle("lifted", reachable.length > 0 && square.dataset.square === lifted);
    square.classList.toggle("reachable", reachable.includes(square.dataset.square));
  }
}

function showClosed() {
  live.isHeld = true;
  document.getElementById("closed").hidden = false;
  document.getElementById("closed").scrollIntoView({ block: "nearest" });
  table().inert = true;
}

// The person's own move stays on show for a moment, however quick the bot is. Nothing can be clicked meanwhile.
async function sendMove(form, submitter) {
  const shown = pause(BEAT);
  [live.isHeld, wasOnMoves, lifted] = [true, form.contains(document.activeElement), null];
  live.changes += 1;
  form.querySelector("[data-own]")?.remove();
  try {
    const response = await send(form, submitter);
    if (response.status === 404) return showClosed();
    if (!response.ok) await showRefusal(form, response);
    else adopt(await parsePage(response));
    if (table().dataset.phase === "thinking") await shown;
  } finally {
    live.isHeld = table().inert;
    refresh();
  }
}

if (table()) {
  senders.set("moves", sendMove);
  live.address = () => `${location.pathname}?wait=true`;
  live.onGone = showClosed;
  addEventListener("adopted", () => {
    showLifted();
    if (table().dataset.phase === "thinking") return refresh();
    if (wasOnMoves) document.querySelector("#moves button")?.focus({ preventScroll: true });
    wasOnMoves = false;
  });
  document.addEventListener("click", ({ target }) => {
    const square = target.closest(".playable [data-square]")?.dataset.square;
    const journey = document.querySelector(`.playable [data-from="${lifted}"][data-to="${square}"]`);
    const move = (target.closest(".playable [data-move]") ?? journey)?.dataset.move;
    if (move) return playMove(move);
    lifted = square ?? null;
    showLifted();
  });
  if (table().dataset.phase === "thinking") refresh();
}
