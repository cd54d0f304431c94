// Hands in files or a folder, whether they are picked or dropped anywhere on the page.

const dropForm = () => document.querySelector("[data-drop]");
// The server would leave these out too, but they may be larger than it takes.
const isClutter = (name) => name.startsWith(".") || ["__pycache__", "__MACOSX", "node_modules"].includes(name);
const VENV_MARK = "pyvenv.cfg";

// Each of `files` is a path and a file.
async function handIn(form, files) {
  const environments = files.map(([path]) => path).filter((path) => path.endsWith(`/${VENV_MARK}`))
    .map((path) => path.slice(0, -VENV_MARK.length)).filter((folder) => folder.split("/").length > 2);
  const wanted = files.filter(([path]) =>
    !path.split("/").slice(1).some(isClutter) && !environments.some((folder) => path.startsWith(folder)));
  if (wanted.length === 0) return complain(form, form.dataset.empty);
  if (wanted.reduce((sum, [, file]) => sum + file.size, 0) > Number(form.dataset.maxBytes)) return complain(form, form.dataset.tooLarge);
  const data = new FormData();
  try {
    // A browser refuses to read a file that has changed since it was picked.
    for (const [path, file] of wanted) data.append("file", new Blob([await file.arrayBuffer()]), path);
  } catch {
    form.reset();
    return complain(form, form.dataset.unreadable);
  }
  return post(form, null, data);
}

// In a dialog, since the page is about to be left for the verdict of the first file.
const sendUnlessBusy = (form, work) => (form.ariaBusy === "true" ? alert(form.dataset.busy) : whileBusy(form, work));

const withPaths = (files) => [...files].map((file) => [file.webkitRelativePath || file.name, file]);
senders.set("hand-in", (form) => handIn(form, withPaths(form.elements.file.files)));

async function filesUnder(entry, isTop = true) {
  if (entry.isFile) return [[entry.fullPath.slice(1), await new Promise((resolve, reject) => entry.file(resolve, reject))]];
  const [reader, children] = [entry.createReader(), []];
  // It gives a folder's entries a hundred at a time.
  for (let more; (more = await new Promise((resolve, reject) => reader.readEntries(resolve, reject))).length > 0;) children.push(...more);
  if (!isTop && children.some((child) => child.name === VENV_MARK)) return [];
  const wanted = children.filter((child) => !isClutter(child.name));
  return (await Promise.all(wanted.map((child) => filesUnder(child, false)))).flat();
}

for (const type of ["dragover", "dragleave", "drop"]) {
  document.addEventListener(type, (event) => {
    const [form, { dataTransfer }] = [dropForm(), event];
    if (!form || !dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    form.classList.toggle("dragging", type === "dragover");
    if (type !== "drop") return;
    // They can be asked for only during the event.
    const entries = [...dataTransfer.items].map((item) => item.webkitGetAsEntry()).filter(Boolean);
    const plain = withPaths(dataTransfer.files);
    sendUnlessBusy(form, async () => {
      if (!entries.some((entry) => entry.isDirectory)) return handIn(form, plain);
      const files = await Promise.all(entries.map((entry) => filesUnder(entry))).catch(() => null);
      return files ? handIn(form, files.flat()) : complain(form, form.dataset.unreadable);
    });
  });
}

document.addEventListener("click", ({ target }) => {
  if (!target.closest("[data-pick-folder]")) return;
  const picker = Object.assign(document.createElement("input"), { type: "file", webkitdirectory: true });
  picker.addEventListener("change", () => sendUnlessBusy(dropForm(), () => handIn(dropForm(), withPaths(picker.files))));
  picker.click();
});
