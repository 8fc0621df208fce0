// What makes a page behave like an app: it stays awake, fills the screen, and takes Back for itself.
let scene = {};
let awake = null;

function stayAwake() {
  const wanted = scene.playing && !document.hidden;
  if (wanted && !awake) awake = navigator.wakeLock?.request("screen").catch(() => null);
  if (!wanted && awake) {
    awake.then((lock) => lock?.release());
    awake = null;
  }
}

export function start(back) {
  document.addEventListener("visibilitychange", stayAwake);
  addEventListener("beforeunload", (event) => scene.unsaved && event.preventDefault());
  addEventListener("popstate", () => (scene.deep ? back() : history.back()));
}

export function follow(now) {
  scene = now;
  stayAwake();
  // One spare entry in the history is all that Back needs.
  if (scene.deep && !history.state) history.pushState("sheet", "");
}

export function canFillScreen() {
  return Boolean(document.fullscreenEnabled);
}

export function fillScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
}
