// The link to an app that runs in this browser. It takes the place of the socket that `serve` has.
import { saving } from "./saving.js";
import { openShelf } from "./shelf.js";
import * as veil from "./veil.js";

let worker = null;
let shelf = null;
let saver = null;
let isKept = true;
let changed = () => {};

const startAgain = () => location.reload();

// The promise is never kept, so that nothing goes on afterwards.
function end(state, detail = "") {
  worker.terminate();
  veil.drop(state, { detail, tapped: startAgain });
  return new Promise(() => {});
}

// The first visit fetches everything before the app starts, so that nothing is fetched twice.
async function install() {
  const workers = navigator.serviceWorker;
  if (!workers) return;
  const registering = workers.register("service-worker.js");
  if (workers.controller) return void registering.then((found) => found.update()).catch(() => {});
  const { installing } = await registering.catch(() => ({}));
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
  await install();
  worker = new Worker("worker.js", { type: "module" });
  worker.onmessage = ({ data }) => {
    if (data[0] === "progress") veil.progress(data[1]);
    else if (data[0] === "stopped") end("stopped", data[1]);
    else if (data[0] === "keep") saver.keep(data[1]);
    else saver.pass(data);
  };
  worker.onerror = (error) => end("stopped", error.message);
  Promise.resolve(navigator.storage?.persist?.()).then((granted) => {
    isKept = Boolean(granted);
    changed();
  });
  shelf = await openShelf(() => end("elsewhere")).catch((error) => end("stopped", error.message));
}

export function mayLoseGames() {
  return !isKept;
}

export function send(message) {
  worker.postMessage(message);
}

export function connect({ game, grid, hear, opened }) {
  saver = saving({ shelf, show: hear, troubled: (cause) => send(["trouble", cause]) });
  send(["start", { files: shelf.files, game, ...grid, languages: navigator.languages.join(":") }]);
  (changed = opened)();
}
