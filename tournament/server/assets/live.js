// Keeps a page as the server would now render it, and changes only what differs.

const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
const parsePage = async (response) => new DOMParser().parseFromString(await response.text(), "text/html");
const isLive = (page = document) => "every" in page.body.dataset;

// A click is lost if what lies under the pointer moves before it is over.
let click = Promise.resolve();
addEventListener("pointerdown", () => {
  const released = new Promise((resolve) => {
    for (const end of ["pointerup", "pointercancel"]) addEventListener(end, resolve, { once: true });
  });
  // A menu may open, and swallow the release.
  click = Promise.race([released.then(() => pause(150)), pause(3000)]);
}, { capture: true });

// These attributes are the browser's, or the script's.
function isOwnAttribute(name, element) {
  return name === "open" || name === "aria-busy" || (name === "hidden" && element.matches("#offline, [data-screen]"));
}

// `reviewed` is a form whose person has been told what changed under it.
function adopt(page, reviewed = null) {
  const edited = new Set(fieldsOf(document).filter(isEdited));
  const choices = [...edited].filter((field) => field.options).map((field) => [field, field.value]);
  const focused = document.activeElement;
  // While a form is being edited, it must go on saying what it was filled in from.
  const isSeen = (node) => node.name === "seen" && node.form !== reviewed && fieldsOf(node.form).some((field) => edited.has(field));
  Idiomorph.morph(document.body, page.body, {
    callbacks: {
      beforeNodeMorphed: (node) => Boolean(node.options) || !(edited.has(node) || isSeen(node)),
      beforeNodeRemoved: (node) => !node.matches?.("[data-own]"),
      beforeAttributeUpdated: (name, element) => !isOwnAttribute(name, element),
    },
  });
  for (const [field, value] of choices) if ([...field.options].some((option) => option.value === value)) field.value = value;
  if (focused?.isConnected && document.activeElement !== focused) focused.focus({ preventScroll: true });
  document.title = page.title;
  document.documentElement.lang = page.documentElement.lang;
  markEditedForms();
  dispatchEvent(new Event("adopted"));
}

let offlineTimer;

// Leaving a page also breaks its requests, and that must not flash a warning.
function showOffline(isOffline) {
  if (!isOffline) clearTimeout(offlineTimer);
  const show = () => { document.getElementById("offline").hidden = !isOffline; };
  offlineTimer = isOffline ? offlineTimer ?? setTimeout(show, 1500) : show();
}

const live = {
  // A page that fetches more than itself, or must not change for a moment, sets these.
  address: () => location.href,
  isHeld: false,
  onGone() {
    keepDrafts(null);
    location.reload();
  },
  // Goes up with each change that the person makes, so that an older answer is not shown after it.
  changes: 0,
  isRefreshing: false,
  isStale: false,
  timer: null,
};

async function refreshOnce() {
  const changes = live.changes;
  const response = await fetch(live.address()).catch(() => null);
  const page = response?.ok ? await parsePage(response).catch(() => null) : null;
  const isGone = !response?.ok && response?.status < 500;
  showOffline(!page && !isGone);
  for (let awaited; awaited !== click;) await (awaited = click);
  if (isGone) live.onGone();
  else if (!page) await pause(2000);
  else if (!isLive(page)) location.reload();
  else if (changes === live.changes && !live.isHeld) return adopt(page);
  live.isStale = !isGone && !live.isHeld;
}

async function refresh() {
  live.isStale = true;
  if (live.isRefreshing || !isLive()) return;
  live.isRefreshing = true;
  clearTimeout(live.timer);
  while (live.isStale && !live.isHeld) {
    live.isStale = false;
    const began = performance.now();
    await refreshOnce();
    // A large page rests longer, so that watching stays cheap for both sides.
    if (events) await pause(Math.min(3 * (performance.now() - began), 5000));
  }
  live.isRefreshing = false;
  refreshLater();
}

// Some things change with no event: the hour, the disk, the workers.
function refreshLater() {
  clearTimeout(live.timer);
  if (isLive() && !document.hidden) live.timer = setTimeout(refresh, Number(document.body.dataset.every));
}

let events;

// Browsers allow few connections to one host, so a hidden tab gives its own back.
function watch() {
  events?.close();
  if (document.hidden || !document.body.dataset.events) return;
  const own = events = new EventSource(document.body.dataset.events);
  own.onmessage = refresh;
  own.onerror = () => {
    refresh();
    // It gives up for good if it is refused, or if a proxy answers while the server restarts.
    if (own.readyState === EventSource.CLOSED) setTimeout(() => own === events && watch(), 5000);
  };
}

document.addEventListener("visibilitychange", () => {
  watch();
  if (!document.hidden) refresh();
});
addEventListener("pagehide", () => events?.close());
watch();
refreshLater();

// The page stays, with all that was typed, picked or opened in it.
document.addEventListener("click", async (event) => {
  const link = event.target.closest("[data-language]");
  if (!link || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const address = new URL(location.href);
  address.searchParams.set("lang", link.hreflang);
  const response = await fetch(address).catch(() => null);
  if (!response?.ok) return location.assign(address);
  live.changes += 1;
  adopt(await parsePage(response));
  history.replaceState(null, "", address);
});

addEventListener("beforeprint", () => {
  const PAPER_PIXELS = 680;
  const cross = document.getElementById("cross");
  cross?.style.setProperty("--print-zoom", Math.min(1, PAPER_PIXELS / cross.firstElementChild.offsetWidth));
});
