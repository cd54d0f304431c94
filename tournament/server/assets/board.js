
// Boards: their colours, and the replay viewer.

const PARTS = ["ground", "cell", "first", "second"];
const BEAT = 700;

// Storage throws where the browser forbids it.
const storage = (() => { try { return localStorage; } catch { return {}; } })();

function paint() {
  const root = document.documentElement;
  for (const part of PARTS) {
    const colour = storage[`tournoi-${part}`];
    root.classList.toggle(`own-${part}`, Boolean(colour));
    const shown = colour ?? document.querySelector(`.board .${part}`)?.getAttribute("fill");
    root.style.setProperty(`--${part}`, shown ?? null);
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

// `signal` says when the viewer is gone.
function startViewer(viewer, address = addressOf, signal = undefined) {
  const frames = [...viewer.querySelectorAll("[data-frame]")];
  const [slider, button, list] = ["input[type=range]", "[data-autoplay]", ".moves ol"].map((one) => viewer.querySelector(one));
  const last = frames.length - 1;
  let [current, timer] = [Number(viewer.dataset.current), null];

  function show(step, isWanted = true) {
    const wanted = { first: 0, back: current - 1, forward: current + 1, last }[step] ?? Number(step);
    current = Math.max(0, Math.min(last, wanted));
    frames.forEach((frame, index) => { frame.hidden = index !== current; });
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
    timer = setInterval(() => { show("forward"); if (current === last) togglePlay(); }, BEAT);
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
    frames[current].scrollIntoView({ block: "nearest" });
  });
  document.addEventListener("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey || event.target.matches("input, pre") || !isInSight()) return;
    const step = { ArrowLeft: "back", ArrowRight: "forward", Home: "first", End: "last" }[event.key];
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
if (viewer) startViewer(viewer);
