// The link to an app that runs on the host. The offline site has a file of this name that runs it in the browser.
import * as veil from "./veil.js";

const SILENCE_MS = 6000;
const PING = "ping";
const home = location.origin + location.pathname;
let socket = null;
let heard = Date.now();
let reconnecting = false;

export async function prepare() {}

export function mayLoseGames() {
  return false;
}

export function send(text) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(text);
}

function reconnect() {
  if (reconnecting) return;
  reconnecting = true;
  socket.close();
  veil.drop("lost");
  setInterval(async () => {
    const patience = new AbortController();
    setTimeout(() => patience.abort(), 2000);
    const answer = await fetch(home, { cache: "no-store", signal: patience.signal }).catch(() => null);
    if (answer?.ok) location.reload();
    if (answer?.status === 404) veil.drop("renewed");
  }, 1000);
}

export function connect({ game, hear, opened }) {
  socket = new WebSocket(`${home.replace(/^http/, "ws")}ws/${game}`);
  socket.addEventListener("open", opened);
  socket.addEventListener("close", reconnect);
  socket.addEventListener("message", ({ data }) => {
    heard = Date.now();
    if (data !== PING) hear(data);
  });

  // After sleep or lost Wi-Fi a socket can look open and be dead.
  heard = Date.now();
  setInterval(() => {
    if (document.hidden) return;
    send(PING);
    if (Date.now() - heard > SILENCE_MS) reconnect();
  }, 2000);
  document.addEventListener("visibilitychange", () => (heard = Date.now() - SILENCE_MS / 2));
}
