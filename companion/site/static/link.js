// The link to an app that runs in this browser. It takes the place of the socket that `serve` has.
import * as veil from "./veil.js";

let worker = null;
let isKept = true;
let changed = () => {};

const startAgain = () => location.reload();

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
  worker.onerror = (error) => veil.drop("stopped", { detail: error.message ?? "", tapped: startAgain });
  Promise.resolve(navigator.storage?.persist?.()).then((granted) => {
    isKept = Boolean(granted);
    changed();
  });
}

export function mayLoseGames() {
  return !isKept;
}

export function send(message) {
  worker.postMessage(message);
}

export function connect({ game, grid, hear, opened }) {
  worker.onmessage = ({ data }) => {
    if (data[0] === "progress") veil.progress(data[1]);
    else if (data[0] === "ended") veil.drop(data[1], { detail: data[2], tapped: startAgain });
    else hear(data);
  };
  send(["start", { game, ...grid, languages: navigator.languages.join(":") }]);
  (changed = opened)();
}
