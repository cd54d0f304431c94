// A key presses the button or follows the link that lists it in `data-keys`. A presenter's remote sends Page Up and Page Down.

addEventListener("keydown", (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey || event.repeat || event.target.matches("input, select, textarea")) return;
  const control = [...document.querySelectorAll("[data-keys]")].find((one) => one.dataset.keys.split(" ").includes(event.key));
  if (!control) return;
  event.preventDefault();
  control.click();
});
