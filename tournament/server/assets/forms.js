// Posts forms in the background, so that a refusal loses nothing that was typed or chosen.

const CONFIRMATION_MILLISECONDS = 8000;
// For each form that sends itself in a way of its own, by id: a function like `post`.
const senders = new Map();

function complain(form, ...content) {
  for (const field of fieldsOf(form).filter(isEdited)) field.closest("details")?.toggleAttribute("open", true);
  form.querySelector(".bad[data-shown]")?.remove();
  const alert = tell(form, "notice bad", ...content);
  alert.role = "alert";
  alert.scrollIntoView({ block: "nearest" });
}

async function showRefusal(form, response) {
  const page = await parsePage(response);
  const refusal = page.getElementById("refusal");
  if (refusal?.dataset.code === "changed-elsewhere") adopt(await parsePage(await fetch(location.href)), form);
  // In another tab, since this one holds what was typed.
  const signIn = page.getElementById("sign-in-link");
  if (signIn) Object.assign(signIn, { target: "_blank", className: "", id: "" });
  const text = refusal?.textContent ?? `${response.status} ${response.statusText}`;
  complain(form.isConnected ? form : document.querySelector("main"), text, " ", signIn ?? "");
}

function send(form, submitter, data = new FormData(form, submitter)) {
  const body = form.enctype === "multipart/form-data" ? data : new URLSearchParams(data);
  return fetch(submitter?.getAttribute("formaction") ?? form.getAttribute("action"), { method: "POST", body });
}

// Gives whether the page is being left.
async function post(form, submitter, data = undefined) {
  const response = await send(form, submitter, data);
  if (!response.ok) return showRefusal(form, response);
  const isSignOut = form.getAttribute("action") === "/sign-out";
  if (isSignOut || new URL(response.url).pathname !== location.pathname) {
    if (isSignOut) forgetDrafts(); else keepDrafts(form);
    location.assign(response.url);
    return true;
  }
  form.reset();
  for (const message of document.querySelectorAll("#done, [role=alert][data-own], [data-shown]")) message.remove();
  live.changes += 1;
  adopt(await parsePage(response));
  history.replaceState(null, "", response.url);
  showConfirmation();
}

// Takes one sending of a form at a time. It stays busy while the next page loads.
async function whileBusy(form, work) {
  if (form.ariaBusy === "true") return;
  form.ariaBusy = "true";
  const isLeaving = await work().catch(() => complain(form, document.body.dataset.offline));
  if (!isLeaving) form.ariaBusy = null;
}

addEventListener("pageshow", () => { for (const form of document.forms) form.ariaBusy = null; });

document.addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  if (form.method !== "post") return "download" in form.dataset || keepDrafts(form);
  event.preventDefault();
  if (form.ariaBusy === "true" || (submitter?.dataset.confirm && !confirm(submitter.dataset.confirm))) return;
  whileBusy(form, () => (senders.get(form.getAttribute("id")) ?? post)(form, submitter));
});

// The second click of a double click may fall on whatever the first has put there. A button that
// is made to be pressed several times is spared, as long as it is still the same one.
let lastRepeatable;
addEventListener("click", (event) => {
  const repeatable = event.target.closest("[data-repeats]")?.id;
  const isRepeat = repeatable !== undefined && repeatable === lastRepeatable;
  if (event.detail <= 1) lastRepeatable = repeatable;
  if (event.detail > 1 && !isRepeat && event.target.closest("form[method=post] button, .playable [data-move]")) {
    event.preventDefault();
    event.stopPropagation();
  }
}, { capture: true });

// The browser cannot show its complaint about a field that is folded away.
document.addEventListener("invalid", ({ target }) => target.closest("details")?.toggleAttribute("open", true), { capture: true });

document.addEventListener("click", ({ target }) => target.closest("[data-print]") && print());

// It is said once, and not again at a reload.
function showConfirmation() {
  const [confirmation, address] = [document.getElementById("done"), new URL(location.href)];
  if (!confirmation) return;
  address.searchParams.delete("done");
  history.replaceState(null, "", address);
  setTimeout(() => confirmation.remove(), CONFIRMATION_MILLISECONDS);
}
showConfirmation();

const zoneField = document.querySelector("[data-own-zone]");
if (zoneField) zoneField.value = Intl.DateTimeFormat().resolvedOptions().timeZone;

// A private link carries its token in the fragment, which is never sent or logged.
function signInFromLink() {
  const form = document.getElementById("sign-in");
  if (!form || location.hash.length < 2 || location.hash === "#main") return;
  form.elements.token.value = decodeURIComponent(location.hash.slice(1));
  history.replaceState(null, "", location.pathname);
  if (!form.querySelector("[data-ask-first]")) form.requestSubmit();
}
signInFromLink();
addEventListener("hashchange", signInFromLink);
