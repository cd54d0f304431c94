// Nobody scrolls a projector, so a table that is too long for one screen shows its screens in turn.

const SCREEN_MILLISECONDS = 10000;
let [screenShown, screenTimer] = [0, null];

function showScreen() {
  const screens = [...document.querySelectorAll("[data-screen]")];
  screenShown = (screenShown + screens.length) % screens.length || 0;
  screens.forEach((screen, index) => { screen.hidden = index !== screenShown; });
}

function turnScreen(by) {
  screenShown += by;
  showScreen();
  clearTimeout(screenTimer);
  screenTimer = setTimeout(turnScreen, SCREEN_MILLISECONDS, 1);
}

if (document.documentElement.classList.contains("projected")) {
  turnScreen(0);
  addEventListener("adopted", showScreen);
  addEventListener("keydown", ({ key }) => {
    const by = { ArrowLeft: -1, PageUp: -1, ArrowRight: 1, PageDown: 1 }[key];
    if (by) turnScreen(by);
  });
}
