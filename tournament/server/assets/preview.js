// Shows what the server makes of a file or a text, inside its form, before the form is sent.

const TYPING_PAUSE_MILLISECONDS = 400;
let latestPreview;

async function fetchPreview(form, address) {
  const fields = [...form.querySelectorAll("[data-previewed]")];
  const tooLarge = fields.find((field) => field.files?.[0]?.size > Number(field.dataset.maxBytes));
  if (tooLarge) return tooLarge.dataset.tooLarge;
  if (!fields.some((field) => field.matches("textarea, [type=file]") && field.value.trim())) return null;
  const body = new FormData();
  for (const field of fields) body.append(field.name, field.files?.[0] ?? field.value);
  const response = await fetch(address, { method: "POST", body });
  const page = await parsePage(response);
  return page.getElementById("preview") ?? page.getElementById("refusal")?.textContent ?? `${response.status} ${response.statusText}`;
}

async function showPreview(form) {
  const place = form.querySelector("[data-preview]");
  const own = latestPreview = Symbol();
  // What is shown is out of date, so it must not be confirmed meanwhile.
  form.querySelector("[data-shown]")?.toggleAttribute("inert", true);
  await pause(TYPING_PAUSE_MILLISECONDS);
  if (own !== latestPreview) return;
  const found = await fetchPreview(form, place.dataset.preview).catch(() => document.body.dataset.offline);
  if (own !== latestPreview) return;
  for (const old of form.querySelectorAll("[data-shown], [role=alert][data-own]")) old.remove();
  if (!found) return;
  const shown = Object.assign(document.createElement("div"), { id: `preview-${Math.random()}` });
  Object.assign(shown.dataset, { own: "", shown: "" });
  if (typeof found === "string") shown.className = "notice bad";
  shown.append(found);
  place.after(shown);
}

addEventListener("input", ({ target }) => {
  if (!target.matches?.("[data-previewed]")) return;
  const { form } = target;
  // What was chosen for one file means nothing for another.
  if (target.type === "file") form.querySelector("[data-shown]")?.remove();
  showPreview(form);
});
