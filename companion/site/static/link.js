// The link to an app that runs in this browser. It takes the place of the socket that `serve` has.
import { saving } from "./saving.js";
import { blockedShelf, isAnotherTabAtRisk, openShelf } from "./shelf.js";
import * as veil from "./veil.js";

let worker = null;
let shelf = null;
let saver = null;
let isKept = true;
let changed = () => {};

// Chromium calls it an unknown error, and says that the user has denied permission.
const isBlocked = (error) => error.name === "SecurityError" || /denied/i.test(error.message);
const startAgain = () => location.reload();

// The promise is never kept, so that nothing goes on afterwards.
function end(state, detail = "") {
  worker.terminate();
  shelf?.setAtRisk(false);
  saver?.stop();
  veil.drop(state, { detail, tapped: startAgain });
  return new Promise(() => {});
}

// The first visit fetches everything before the app starts, so that nothing is fetched twice.
async function install() {
  const workers = navigator.serviceWorker;
  if (!workers) return;
  const registering = workers.register("service-worker.js");
  if (workers.controller) return void registering.then((found) => found.update()).catch(() => {});
  const installing = (await registering.catch(() => null))?.installing;
  if (!installing) return;
  veil.drop("fetching");
  workers.onmessage = ({ data }) => veil.progress(data);
  await new Promise((installed) => {
    workers.oncontrollerchange = installed;
    installing.onstatechange = () => installing.state === "redundant" && veil.drop("unfetched", { tapped: startAgain });
  });
  workers.onmessage = null;
  veil.drop("starting");
}

export async function prepare() {
  if (!("DecompressionStream" in window && "WebAssembly" in window)) return new Promise(() => veil.drop("tooOld"));
  // A browser that blocks the site's data refuses the service worker too.
  await install().catch(() => {});
  if (await isAnotherTabAtRisk()) {
    await new Promise((tapped) => veil.drop("atRisk", { tapped }));
    veil.drop("starting");
  }
  worker = new Worker("worker.js", { type: "module" });
  const { userAgent, platform, maxTouchPoints } = navigator;
  worker.postMessage(["device", { userAgent, platform, maxTouchPoints }]);
  worker.onmessage = ({ data }) => {
    if (data[0] === "progress") veil.progress(data[1]);
    else if (data[0] === "stopped") end("stopped", data[1]);
    else if (data[0] === "stuck") end("noMemory", data[1]);
    else if (data[0] === "keep") saver.keep(data[1]);
    else saver.pass(data[1]);
  };
  worker.onerror = (error) => end("stopped", error.message);
  Promise.resolve(navigator.storage?.persist?.())
    .catch(() => false)
    .then((granted) => {
      isKept = Boolean(granted);
      if (!isKept) changed();
    });
  shelf = await openShelf(() => end("elsewhere")).catch((error) =>
    isBlocked(error) ? blockedShelf() : end("stopped", error.message),
  );
}

export function siteAddress() {
  return location.origin + location.pathname;
}

export function mayLoseGames() {
  return !isKept;
}

// The site is one screen, which needs no id.
export function screenId() {
  return "";
}

export function send(text) {
  worker.postMessage(["order", text]);
}

export function connect({ hear, opened }) {
  saver = saving({ shelf, show: hear, troubled: (cause) => worker.postMessage(["trouble", cause]) });
  worker.postMessage(["start", shelf.files]);
  changed = opened;
  opened();
}
