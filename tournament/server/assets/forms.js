// Posts forms in the background, so that a refusal loses nothing that was typed or chosen.

const parsePage = async (response) => new DOMParser().parseFromString(await response.text(), "text/html");

function complain(form, message) {
  form.querySelector("[role=alert]")?.remove();
  const alert = Object.assign(document.createElement("p"), { className: "notice bad", role: "alert", textContent: message });
  form.append(alert);
  alert.scrollIntoView({ block: "nearest" });
}

async function post(form, submitter) {
  const data = new FormData(form, submitter);
  const bytes = [...data.values()].reduce((sum, value) => sum + (value.size ?? 0), 0);
  if (bytes > Number(form.dataset.maxBytes ?? Infinity)) return complain(form, form.dataset.tooLarge);

  const body = form.enctype === "multipart/form-data" ? data : new URLSearchParams(data);
  const response = await fetch(submitter?.getAttribute("formaction") ?? form.getAttribute("action"), { method: "POST", body });
  if (response.ok && response.redirected && !("stay" in form.dataset)) return location.assign(response.url);
  const page = await parsePage(response);
  if (response.status === 404 && "stay" in form.dataset) return location.reload();
  if (!response.ok) return complain(form, page.getElementById("refusal")?.textContent ?? `${response.status} ${response.statusText}`);
  if ("stay" in form.dataset) return adopt(page, true);
  // Tokens are shown in the answer itself, which has no address.
  document.title = page.title;
  document.querySelector("main").replaceWith(page.querySelector("main"));
  scrollTo(0, 0);
}

document.addEventListener("submit", async (event) => {
  const { target: form, submitter } = event;
  if (form.method !== "post") return;
  event.preventDefault();
  if (form.ariaBusy === "true" || (submitter?.dataset.confirm && !confirm(submitter.dataset.confirm))) return;
  form.ariaBusy = "true";
  await post(form, submitter).catch(() => complain(form, document.body.dataset.offline));
  form.ariaBusy = null;
});

document.addEventListener("click", ({ target }) => {
  if (target.closest("[data-print], [download], [data-unsaved] code")) markSaved();
  if (target.closest("[data-print]")) print();
});

// Tokens cannot be shown twice.
const markSaved = () => document.querySelector("[data-unsaved]")?.removeAttribute("data-unsaved");
addEventListener("afterprint", markSaved);
addEventListener("beforeunload", (event) => document.querySelector("[data-unsaved]") && event.preventDefault());

// A file may be dropped anywhere on the page.
const dropForm = document.querySelector("[data-drop]");
if (dropForm) {
  const showDragging = (on) => (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    dropForm.classList.toggle("dragging", on);
  };
  document.addEventListener("dragover", showDragging(true));
  document.addEventListener("dragleave", showDragging(false));
  document.addEventListener("drop", showDragging(false));
  document.addEventListener("drop", ({ dataTransfer: { files } }) => {
    if (files.length === 0) return;
    dropForm.elements.file.files = files;
    dropForm.requestSubmit();
  });
}

const zoneField = document.querySelector("[data-own-zone]");
if (zoneField) zoneField.value = Intl.DateTimeFormat().resolvedOptions().timeZone;

// A private link carries its token in the fragment, which is never sent or logged.
function signInFromLink() {
  const form = document.getElementById("sign-in");
  if (!form || location.hash.length < 2 || location.hash === "#main") return;
  form.elements.token.value = decodeURIComponent(location.hash.slice(1));
  history.replaceState(null, "", location.pathname);
  form.requestSubmit();
}
signInFromLink();
addEventListener("hashchange", signInFromLink);
