// What makes a page behave like an app: it stays awake, fills the screen, and takes Back for itself.
let scene = { playing: false, unsaved: false, deep: false };
// The promise of a wake lock, from the asking until it is refused or released.
let awake = null;
let isRefused = false;

async function askToStayAwake() {
  try {
    const lock = await navigator.wakeLock.request("screen");
    lock.addEventListener("release", () => (awake = null));
    return lock;
  } catch {
    [awake, isRefused] = [null, true];
  }
}

function stayAwake() {
  const wanted = scene.playing && !document.hidden;
  if (wanted && !awake && !isRefused && navigator.wakeLock) awake = askToStayAwake();
  if (!wanted) awake?.then((lock) => lock?.release());
}

// WebKit grants a wake lock only inside a tap.
function askAgain() {
  isRefused = false;
  stayAwake();
}

export function start(back) {
  document.addEventListener("visibilitychange", askAgain);
  addEventListener("click", askAgain);
  addEventListener("beforeunload", (event) => scene.unsaved && event.preventDefault());
  // A link to a fragment of this page counts as a move in the history too, and is no Back.
  addEventListener("popstate", () => location.href.includes("#") || (scene.deep ? back() : history.back()));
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
