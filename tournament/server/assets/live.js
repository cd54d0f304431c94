
// Keeps each [data-live] region as the server would now render it.

const regions = () => [...document.querySelectorAll("[data-live]")];
const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
const rendered = new Map(regions().map((region) => [region.id, region.outerHTML]));

function swap(region, fresh) {
  const controls = (root) => [...root.querySelectorAll("a, button, summary, [tabindex]")];
  const focused = region.contains(document.activeElement) ? document.activeElement : null;
  const scrolled = [region, ...region.querySelectorAll(".scroll[id]")].map((one) => [one.id, one.scrollLeft, one.scrollTop]);
  const opened = [...region.querySelectorAll("details[id]")].map((details) => [details.id, details.open]);
  const typed = [...region.querySelectorAll("select, input[name=seed]")].map((field) => [field.name, field.value]);
  region.replaceWith(fresh);
  for (const [id, left, top] of scrolled) document.getElementById(id)?.scrollTo(left, top);
  for (const [id, open] of opened) document.getElementById(id)?.toggleAttribute("open", open);
  for (const [name, value] of typed) Object.assign(fresh.querySelector(`[name=${name}]`) ?? {}, { value });
  if (focused) (controls(fresh).find((one) => one.isEqualNode(focused)) ?? controls(fresh)[0])?.focus({ preventScroll: true });
  fresh.dispatchEvent(new Event("swapped", { bubbles: true }));
}

function adopt(page, isAnswer = false) {
  for (const region of regions()) {
    const fresh = page.getElementById(region.id);
    if (!fresh) return location.reload();
    const isInUse = region.querySelector("select:focus, input:focus, [aria-busy=true]");
    if (rendered.get(region.id) === fresh.outerHTML || (isInUse && !isAnswer)) continue;
    rendered.set(region.id, fresh.outerHTML);
    swap(region, fresh);
  }
  if (document.querySelector("[data-poll]")) refresh();
}

let isRefreshing = false;
let isStale = false;

async function refresh() {
  isStale = true;
  if (isRefreshing) return;
  isRefreshing = true;
  while (isStale && regions().length > 0) {
    isStale = false;
    const began = performance.now();
    const response = await fetch(location.href).catch(() => null);
    if (response?.ok) adopt(await parsePage(response));
    else if (response?.status < 500) location.reload();
    else isStale = true;
    // A large page rests longer, so that watching stays cheap for both sides.
    await pause(response?.ok ? Math.min(3 * (performance.now() - began), document.querySelector("[data-poll]") ? 0 : 5000) : 2000);
  }
  isRefreshing = false;
}

let events;
let offlineTimer;

// Leaving a page also breaks its stream, and that must not flash a warning.
function showOffline(isOffline) {
  clearTimeout(offlineTimer);
  offlineTimer = setTimeout(() => { document.getElementById("offline").hidden = !isOffline; }, isOffline ? 1500 : 0);
}

// Browsers allow few connections to one host, so a hidden tab gives its own back.
function watch() {
  events?.close();
  if (document.hidden || regions().length === 0) return;
  if (document.getElementById("table")) return refresh();
  events = new EventSource(document.body.dataset.events);
  events.onmessage = refresh;
  events.onopen = () => showOffline(false);
  events.onerror = () => {
    showOffline(true);
    // It gives up for good if a proxy answers while the server restarts.
    if (events.readyState === EventSource.CLOSED) setTimeout(watch, 5000);
  };
}
document.addEventListener("visibilitychange", watch);
addEventListener("pagehide", () => events?.close());
watch();

// Workers come and go with no event.
const every = document.querySelector("[data-every]")?.dataset.every;
if (every) setInterval(() => document.hidden || refresh(), Number(every));

// Nobody scrolls a projector, so its type shrinks until the whole class fits.
function fitProjector() {
  const root = document.documentElement;
  if (!root.classList.contains("projected")) return;
  for (let fit = 1; fit > 0.2; fit -= 0.05) {
    root.style.setProperty("--fit", fit);
    if (root.scrollHeight <= innerHeight && root.scrollWidth <= innerWidth) break;
  }
}
fitProjector();
addEventListener("resize", fitProjector);
addEventListener("swapped", fitProjector);
addEventListener("beforeprint", () => {
  const PAPER_PIXELS = 680;
  const cross = document.getElementById("cross");
  cross?.style.setProperty("--print-zoom", Math.min(1, PAPER_PIXELS / cross.firstElementChild.offsetWidth));
});
