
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

function pictures(frames) {
  const shown = [];
  return frames.map(([length, ...changes]) => {
    shown.length = length;
    for (let index = 0; index < changes.length; index += 2) shown[changes[index]] = data.shapes[changes[index + 1]];
    return shown.join("");
  });
}

function showGame(game, move) {
  const { frames, plies } = data.films[game.film];
  const view = blank.content.cloneNode(true);
  const [viewer, names] = [view.querySelector(".split"), game.players.map((player) => data.names[player])];
  names.forEach((name, index) => { view.querySelector(`h3 .seat-${index + 1}`).textContent = name; });
  view.querySelector(".lede").textContent = game.result;
  const slowest = Math.max(1, ...plies.map((ply) => ply[2]));
  pictures(frames).forEach((svg, index) => {
    const [seat, notation, spent] = plies[index - 1] ?? [];
    const [isOpening, parts] = [index <= game.opening, { number: index, name: names[seat - 1], move: notation }];
    const caption = seat ? blank.dataset[isOpening ? "opened" : "played"].replace(/\{(\w+)\}/g, (_, part) => parts[part]) : blank.dataset.start;
    const figure = element("figure", {}, element("div", { className: "board", innerHTML: svg }), element("figcaption", {}, caption));
    figure.dataset.frame = "";
    viewer.querySelector(".card").append(figure);
    if (!seat) return;
    const link = element("a", { href: `#game-${game.id}-${index}` }, element("small", {}, index), element("b", { className: `seat-${seat}` }, notation));
    if (isOpening) link.append(element("small", { className: "opening" }, blank.dataset.opening));
    else link.append(element("progress", { max: slowest, value: spent }), element("small", {}, time(spent)));
    link.dataset.step = index;
    viewer.querySelector("ol").append(element("li", {}, link));
  });
  viewer.querySelector("input[type=range]").max = plies.length;
  viewer.dataset.current = move;
  section.append(view);
  startViewer(viewer, (shown) => `#game-${game.id}-${shown}`, listeners.stop.signal);
  paint();
}

function route() {
  const [kind, ...numbers] = location.hash.slice(1).split("-");
  const [first, second] = numbers.map(Number);
  const chosen = kind === "game" ? data.games.find((game) => game.id === first) : null;
  const players = chosen?.players ?? (kind === "match" ? [first, second] : data.games[0]?.players ?? []);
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
