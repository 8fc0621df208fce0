// The link to an app that runs on the host. The offline site has a file of this name that runs it in the browser.
import { forThisTab, lasting } from "./stored.js";
import * as veil from "./veil.js";

const SILENCE_MS = 6000;
const PING_MS = 2000;
const RETRY_MS = 1000;
const PING = "ping";
const home = location.origin + location.pathname;
const screen = lasting.get("screen") || crypto.getRandomValues(new Uint32Array(2)).join("-");
let socket = null;
let heard = Date.now();
// The promise of the ETag that this page had when it was loaded.
let version = null;

// Gives the host's answer for this page, or null if none comes in time.
function askHost() {
  const patience = new AbortController();
  setTimeout(() => patience.abort(), PING_MS);
  return fetch(home, { method: "HEAD", cache: "no-store", signal: patience.signal }).catch(() => null);
}

export async function prepare() {
  version = askHost().then((answer) => answer?.headers.get("ETag"));
  // Where this tab was under another link says nothing about this seat.
  if (![home, ""].includes(forThisTab.get("link"))) forThisTab.remove("place");
  forThisTab.set("link", home);
  lasting.set("screen", screen);
}

// Gives the id by which the host knows this browser's table.
export function screenId() {
  return screen;
}

// Only the offline site has one.
export function siteAddress() {
  return "";
}

export function mayLoseGames() {
  return false;
}

export function send(text) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(text);
}

// Waits until the host serves this page again, and gives its answer.
async function hostIsBack() {
  for (;;) {
    await new Promise((done) => setTimeout(done, RETRY_MS));
    const answer = await askHost();
    if (answer?.ok) return answer;
    if (answer?.status === 404) veil.drop("renewed");
  }
}

// A reload would lock the chime and the voice until the next tap, so it is kept for a host that has been updated.
async function reconnect(page) {
  socket.onclose = socket.onmessage = null;
  socket.close();
  socket = null;
  veil.drop("lost");
  const answer = await hostIsBack();
  if (answer.headers.get("ETag") === (await version)) openSocket(page);
  else location.reload();
}

function openSocket(page) {
  heard = Date.now();
  socket = new WebSocket(`${home.replace(/^http/, "ws")}ws/`);
  socket.onopen = () => {
    veil.drop("starting");
    page.opened();
  };
  socket.onclose = () => reconnect(page);
  socket.onmessage = ({ data }) => {
    heard = Date.now();
    if (data !== PING) page.hear(data);
  };
}

// Connects, and does so again whenever the link is lost. Each time it calls `page.opened`.
export function connect(page) {
  openSocket(page);
  // After sleep or lost Wi-Fi a socket can look open and be dead.
  setInterval(() => {
    if (document.hidden || !socket) return;
    send(PING);
    if (Date.now() - heard > SILENCE_MS) reconnect(page);
  }, PING_MS);
  document.addEventListener("visibilitychange", () => (heard = Date.now() - SILENCE_MS / 2));
}
