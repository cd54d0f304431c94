// What a person has typed or ticked, and not yet saved.

const fieldsOf = (root) => [...root.querySelectorAll("input, select, textarea")];
const isBox = (field) => ["checkbox", "radio"].includes(field.type);

function isEdited(field) {
  if (field.type === "hidden" || field.type === "range") return false;
  if (field.type === "file") return field.files.length > 0;
  if (isBox(field)) return field.checked !== field.defaultChecked;
  if (!field.options) return field.value !== field.defaultValue;
  return field.selectedIndex !== Math.max(0, [...field.options].findIndex((option) => option.defaultSelected));
}

const isFormEdited = (form) => fieldsOf(form).some(isEdited);

// The style sheet hides what no longer matches a form, such as a gradebook made for other ticks.
function markEditedForms() {
  for (const form of document.forms) form.classList.toggle("edited", isFormEdited(form));
}
addEventListener("input", markEditedForms);
addEventListener("pageshow", markEditedForms);

// Sending one form leaves the page. The others get back what they held, if the person returns.
const drafts = (() => { try { return sessionStorage; } catch { return {}; } })();
const draftKey = () => `tournoi-draft:${location.pathname}`;
const fieldKey = (field) =>
  [field.form.getAttribute("id") ?? field.form.getAttribute("action"), field.name, isBox(field) ? field.value : ""].join(" ");

function keepDrafts(sent) {
  const isKept = (field) => field.name === "seen" || (isEdited(field) && !["file", "password"].includes(field.type));
  const fields = [...document.forms].filter((form) => form !== sent && isFormEdited(form)).flatMap(fieldsOf).filter(isKept);
  drafts[draftKey()] = JSON.stringify(fields.map((field) => [fieldKey(field), isBox(field) ? field.checked : field.value]));
}

function forgetDrafts() {
  for (const key of Object.keys(drafts)) if (key.startsWith("tournoi-draft:")) delete drafts[key];
}

function restoreDrafts() {
  // They wait for the page itself, which a sign-in may bring back.
  if (document.getElementById("refusal")) return;
  const kept = new Map(JSON.parse(drafts[draftKey()] ?? "[]"));
  delete drafts[draftKey()];
  for (const form of document.forms) {
    const fields = fieldsOf(form).filter((field) => kept.has(fieldKey(field)));
    for (const field of fields) field[isBox(field) ? "checked" : "value"] = kept.get(fieldKey(field));
    if (fields.length > 0 && form.method === "post") tell(form, "notice", document.body.dataset.draftKept);
  }
}

// A form has one message of the script's own. `data-own` keeps it through live updates.
function tell(form, className, ...content) {
  form.querySelector("p[data-own]")?.remove();
  const message = Object.assign(document.createElement("p"), { className, id: `message-${Math.random()}` });
  message.dataset.own = "";
  message.append(...content);
  form.append(message);
  return message;
}

restoreDrafts();
