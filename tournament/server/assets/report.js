
// A report has no server, so it builds its list of games and its viewer from its own data.

const data = JSON.parse(document.getElementById("replays").textContent);
const section = document.getElementById("watch");
const blank = document.getElementById("blank-viewer");
const listeners = { stop: new AbortController() };

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function time(nanoseconds) {
  const [size, unit] = [[1e9, "s"], [1e6, "ms"], [1e3, "µs"]].find(([least]) => nanoseconds >= least) ?? [1, "ns"];
  const amount = (nanoseconds / size).toLocaleString(document.documentElement.lang, { maximumSignificantDigits: 3 });
  return nanoseconds ? `${amount} ${unit}` : "";
}

const fill = (sentence, parts) => sentence.replace(/\{(\w+)\}/g, (_, part) => parts[part]);

function showSeats(view, game) {
  view.querySelectorAll("[data-name]").forEach((name, index) => { name.textContent = data.names[game.players[index]]; });
  view.querySelectorAll(".seats li").forEach((row, index) => {
    const { place, ordinal, score } = game.seats[index];
    Object.assign(row.querySelector(".rank"), { textContent: ordinal, className: `rank rank-${place}` });
    row.querySelector("[data-points]").textContent = score ?? "–";
  });
}

function showGame(game, move) {
  const { frames, plies, turns, stories = [], points } = data.films[game.film];
  const view = blank.content.cloneNode(true);
  const viewer = view.querySelector("[data-current]");
  showSeats(view, game);
  view.querySelector(".lede").textContent = game.result;
  const slowest = Math.max(1, ...plies.map((ply) => ply[2]));
  const addCaption = (content) => {
    viewer.querySelector("[data-captions]").appendChild(element("div", {}, content)).dataset.frame = "";
  };
  addCaption(blank.dataset.start);
  plies.forEach(([seat, notation, spent], index) => {
    const [number, story] = [index + 1, data.stories[stories[index]]];
    const [isOpening, isStandIn] = [number <= game.opening, (game.seats?.[seat - 1].forfeit ?? Infinity) <= index];
    const bot = data.names[game.players[seat - 1]];
    const name = isStandIn ? fill(blank.dataset.standInFor, { name: bot }) : bot;
    const sentence = blank.dataset[isOpening ? "opened" : story ? "told" : "played"];
    addCaption(element("span", { className: `seat-${seat}` }, fill(sentence, { number, name, move: notation, story })));
    const link = element("a", { href: `#game-${game.id}-${number}` }, element("small", {}, number), element("b", { className: `seat-${seat}` }, notation));
    if (isOpening || isStandIn) link.append(element("small", { className: "opening" }, blank.dataset[isOpening ? "opening" : "standIn"]));
    else link.append(element("progress", { max: slowest, value: spent }), element("small", {}, time(spent)));
    link.dataset.step = number;
    viewer.querySelector(".moves ol").append(element("li", {}, link));
  });
  viewer.querySelector("input[type=range]").max = plies.length;
  viewer.dataset.current = move;
  section.append(view);
  startViewer(viewer, { shapes: data.shapes, frames, turns, points }, (shown) => `#game-${game.id}-${shown}`, listeners.stop.signal);
  paint();
}

function route() {
  const [kind, ...numbers] = location.hash.slice(1).split("-");
  const [first, second] = numbers.map(Number);
  const chosen = kind === "game" ? data.games.find((game) => game.id === first) : null;
  // Games of more than two seats have no pair to be listed under, so all are listed.
  const pairOf = (game) => (game && !game.seats ? game.players : []);
  const players = kind === "match" ? [first, second] : pairOf(chosen ?? data.games[0]);
  const games = data.games.filter((game) => players.every((player) => game.players.includes(player)));
  const game = kind === "game" ? chosen : games[0];
  listeners.stop.abort();
  listeners.stop = new AbortController();
  const link = (one) => element("a", { href: `#game-${one.id}`, className: one === game ? "button primary" : "button" }, one.id);
  section.replaceChildren(element("p", { className: "row" }, ...(game ? games.map(link) : [blank.dataset[kind === "game" ? "leftOut" : "none"]])));
  if (game) showGame(game, chosen ? second ?? 0 : 0);
  if (["game", "match"].includes(kind)) section.scrollIntoView();
}
addEventListener("hashchange", route);
route();
