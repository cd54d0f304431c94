
// Boards: their colours, and the replay viewer.

const PARTS = ["ground", "cell", "first", "second", "third", "fourth", "fifth", "sixth"];
const BEAT = 700;
// A longer game plays itself a turn at a time.
const LONG_GAME_MOVES = 200;

// Storage throws where the browser forbids it.
const storage = (() => { try { return localStorage; } catch { return {}; } })();

// Whether a seat's number must be white to show on this colour.
function isDark(colour) {
  const [red, green, blue] = [1, 3, 5].map((start) => parseInt(colour?.slice(start, start + 2), 16));
  return 0.3 * red + 0.6 * green + 0.1 * blue < 130;
}

function paint() {
  const root = document.documentElement;
  for (const part of PARTS) {
    const colour = storage[`tournoi-${part}`];
    root.classList.toggle(`own-${part}`, Boolean(colour));
    const shown = colour ?? document.querySelector(`.board .${part}`)?.getAttribute("fill");
    root.style.setProperty(`--${part}`, shown ?? null);
    root.style.setProperty(`--${part}-ink`, isDark(shown) ? "#fff" : null);
    const field = document.querySelector(`[data-colour=${part}]`);
    if (field) field.value = shown ?? "#888888";
  }
}
paint();
addEventListener("adopted", paint);

document.addEventListener("input", ({ target }) => {
  if (!target.dataset.colour) return;
  storage[`tournoi-${target.dataset.colour}`] = target.value;
  paint();
});

document.addEventListener("click", ({ target }) => {
  if (target.closest("[data-reset-colours]")) {
    for (const part of PARTS) delete storage[`tournoi-${part}`];
    paint();
  }
});

function addressOf(move, page = location.href) {
  const address = new URL(page);
  address.searchParams.set("move", move);
  return address;
}

// A frame has its number of shapes, then a place and a shape for each one that changes.
function pictureAt({ shapes, frames }, move) {
  const shown = [];
  for (const changes of frames.slice(0, move + 1)) {
    shown.length = changes[0];
    for (let index = 1; index < changes.length; index += 2) shown[changes[index]] = shapes[changes[index + 1]];
  }
  return shown.join("");
}

// The board keeps the proportions of its tallest picture, so that the buttons stay where they are.
function narrowestRatio({ shapes, frames }) {
  const roots = frames.filter((changes) => changes[1] === 0).map((changes) => shapes[changes[2]]);
  const boxes = roots.map((root) => root.match(/viewBox="([^"]*)"/)?.[1].trim().split(/[ ,]+/) ?? []);
  return Math.min(...boxes.map(([, , width, height]) => width / height)) || "auto";
}

// `signal` says when the viewer is gone.
function startViewer(viewer, film, address = addressOf, signal = undefined) {
  const { turns, points } = film;
  const board = viewer.querySelector(".board");
  const ratio = narrowestRatio(film);
  const frames = [...viewer.querySelectorAll("[data-frame]")];
  const [slider, button, list] = ["input[type=range]", "[data-autoplay]", ".moves ol"].map((one) => viewer.querySelector(one));
  const last = frames.length - 1;
  let [current, timer] = [Number(viewer.dataset.current), null];

  const turnBefore = () => turns.findLast((end) => end < current) ?? 0;
  const turnAfter = () => turns.find((end) => end > current) ?? last;

  function showPosition() {
    board.innerHTML = pictureAt(film, current);
    board.style.setProperty("--ratio", ratio);
    const hasWholeTurn = turns.length > 0 && viewer.matches(".many");
    const since = hasWholeTurn ? Math.min(turnBefore() + 1, current) : current;
    frames.forEach((frame, index) => frame.toggleAttribute("hidden", index < since || index > current));
    const counted = points.findLast(([move]) => move <= current)?.[1];
    if (points.length > 0) viewer.querySelectorAll("[data-points]").forEach((one, index) => { one.textContent = counted?.[index] ?? 0; });
    for (const result of viewer.querySelectorAll("[data-at-the-end]")) result.hidden = current < last;
    for (const control of viewer.querySelectorAll("[data-by-turn]")) control.hidden = turns.length === 0;
  }

  function show(step, isWanted = true) {
    const steps = { first: 0, back: current - 1, forward: current + 1, last, "turn-back": turnBefore(), "turn-forward": turnAfter() };
    current = Math.max(0, Math.min(last, steps[step] ?? Number(step)));
    showPosition();
    for (const output of viewer.querySelectorAll("[data-printed]")) output.hidden = Number(output.dataset.printed) !== current;
    slider.value = current;
    list.querySelector("[aria-current]")?.removeAttribute("aria-current");
    const link = list.querySelector(`[data-step="${current}"]`);
    link?.setAttribute("aria-current", "step");
    list.scrollTop = (link?.offsetTop ?? 0) - list.clientHeight / 2;
    for (const other of document.querySelectorAll("[data-keeps-move] a, [data-language]")) other.href = addressOf(current, other.href);
    if (isWanted) history.replaceState(null, "", address(current));
  }

  function togglePlay() {
    [button.textContent, button.dataset.otherLabel] = [button.dataset.otherLabel, button.textContent];
    if (timer) {
      clearInterval(timer);
      timer = null;
      return;
    }
    if (current === last) show("first");
    const step = turns.length > 0 && last > LONG_GAME_MOVES ? "turn-forward" : "forward";
    timer = setInterval(() => { show(step); if (current === last) togglePlay(); }, BEAT);
  }

  const isInSight = () => viewer.getBoundingClientRect().top < innerHeight && viewer.getBoundingClientRect().bottom > 0;

  function jump(step) {
    if (timer) togglePlay();
    show(step);
  }

  button.addEventListener("click", togglePlay);
  slider.addEventListener("input", () => jump(slider.value));
  viewer.addEventListener("click", (event) => {
    const step = event.target.closest("[data-step]")?.dataset.step;
    if (!step || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    jump(step);
    // On a phone, the list of moves is below the board.
    if (event.target.closest(".moves")) board.parentElement.scrollIntoView({ block: "nearest" });
  });
  document.addEventListener("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey || event.target.matches("input, pre") || !isInSight()) return;
    const byTurn = { PageUp: "turn-back", PageDown: "turn-forward", ...(event.shiftKey && { ArrowLeft: "turn-back", ArrowRight: "turn-forward" }) };
    const step = { ArrowLeft: "back", ArrowRight: "forward", Home: "first", End: "last", ...(turns.length > 0 && byTurn) }[event.key];
    if (step) jump(step);
    else if (event.key === " " && !event.target.matches("button, summary")) togglePlay();
    else return;
    event.preventDefault();
  }, { signal });
  // A change of language has put back the labels of a viewer at rest.
  addEventListener("adopted", () => {
    timer = clearInterval(timer);
    show(current, false);
  }, { signal });
  signal?.addEventListener("abort", () => clearInterval(timer));
  show(current, false);
  if ("playsAtOnce" in viewer.dataset) togglePlay();
}

const viewer = document.getElementById("viewer");
if (viewer) startViewer(viewer, JSON.parse(document.getElementById("film").textContent));
