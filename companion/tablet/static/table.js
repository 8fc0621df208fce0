// What a tablet needs on top of textual-serve's terminal: fingers, the keyboard, files and reconnecting.
"use strict";

const DRAG_PIXELS = 12;
const SILENCE_MS = 6000;
const FILE_LIMIT = 1000000;

const terminal = document.getElementById("terminal");
const touch = document.getElementById("touch");
const picker = document.getElementById("file");
const home = location.origin + location.pathname;
const grid = { width: 80, height: 24 };
let socket = null;
let heard = Date.now();
let typing = false;

terminal.dataset.fontSize = localStorage.getItem("size") || (Math.min(innerWidth, innerHeight) < 500 ? 14 : 16);
terminal.dataset.sessionWebsocketUrl = `${home.replace(/^http/, "ws")}ws/${sessionStorage.getItem("game") || ""}`;

// textual.js keeps its socket to itself, so it is met as it is made.
window.WebSocket = class extends WebSocket {
  constructor(address) {
    super(address);
    socket = this;
    const asked = new URL(address).searchParams;
    Object.assign(grid, { width: Number(asked.get("width")), height: Number(asked.get("height")) });
    heard = Date.now();
    this.addEventListener("message", () => (heard = Date.now()));
    this.addEventListener("open", () => keyboard(false));
    this.addEventListener("close", reconnect);
  }

  send(text) {
    if (text.startsWith('["resize"')) Object.assign(grid, JSON.parse(text)[1]);
    if (this.readyState === WebSocket.OPEN) super.send(text);
  }
};

// The terminal measures its cells once, so the font must be there first.
const start = window.onload;
window.onload = () => document.fonts.load("16px 'Roboto Mono'").then(start, start);

function send(text) {
  socket?.send(JSON.stringify(["stdin", text]));
}

let reconnecting = false;
function reconnect() {
  if (reconnecting) return;
  reconnecting = true;
  document.body.classList.add("-closed");
  setInterval(async () => {
    const answer = await fetch(home, { cache: "no-store", signal: AbortSignal.timeout(2000) }).catch(() => null);
    if (answer?.ok) location.reload();
  }, 1000);
}

// After sleep or lost Wi-Fi a socket can look open and be dead.
setInterval(() => {
  if (document.hidden || !socket) return;
  socket.send(JSON.stringify(["ping", `${Date.now()}`]));
  if (Date.now() - heard > SILENCE_MS) reconnect();
}, 2000);
document.addEventListener("visibilitychange", () => (heard = Date.now() - SILENCE_MS / 2));

function keyboard(wanted) {
  const field = document.querySelector(".xterm-helper-textarea");
  typing = wanted;
  field.blur();
  field.inputMode = wanted ? "text" : "none";
  field.focus({ preventScroll: true });
}

// The app speaks to the page by asking it to open addresses.
window.open = (address) => {
  const [, order, value] = address.match(/^powergrid:(\w+)\/?(.*)/) || [];
  if (order === "game") sessionStorage.setItem("game", value);
  if (order === "keyboard") keyboard(value === "on");
  if (order === "upload") picker.click();
  if (order === "size") {
    localStorage.setItem("size", value);
    location.reload();
  }
  const download = address.match(/\/download\/\w+$/);
  if (download) Object.assign(document.createElement("a"), { href: home + download[0].slice(1), download: "" }).click();
};

picker.addEventListener("change", async () => {
  // A little past the limit is enough for the app to refuse the file.
  const text = await picker.files[0].slice(0, FILE_LIMIT + 8).text();
  picker.value = "";
  send(`\x1b[200~${text.replaceAll("\x1b", "?") || " "}\x1b[201~`);
});

function screenBox() {
  return document.querySelector(".xterm-screen").getBoundingClientRect();
}

function mouse(button, at, end = "M") {
  const box = screenBox();
  const cell = (offset, size, count) => 1 + Math.max(0, Math.min(count - 1, Math.floor((offset / size) * count)));
  const x = cell(at.clientX - box.left, box.width, grid.width);
  return `\x1b[<${button};${x};${cell(at.clientY - box.top, box.height, grid.height)}${end}`;
}

// Turns pixels into wheel steps, and gives back the pixels that are left over.
function scroll(at, pixels, step, [backwards, forwards]) {
  const steps = Math.trunc(pixels / step);
  if (steps) send(mouse(steps < 0 ? backwards : forwards, at).repeat(Math.abs(steps)));
  return pixels - steps * step;
}

const fingers = new Map();

touch.addEventListener("pointerdown", (event) => {
  fingers.set(event.pointerId, { first: event, x: event.clientX, y: event.clientY, dragging: false });
});

touch.addEventListener("pointermove", (event) => {
  const finger = fingers.get(event.pointerId);
  if (!finger) return;
  const [across, down, box] = [finger.x - event.clientX, finger.y - event.clientY, screenBox()];
  finger.dragging ||= Math.hypot(across, down) > DRAG_PIXELS;
  if (!finger.dragging) return;
  finger.y = event.clientY + scroll(finger.first, down, box.height / grid.height, [64, 65]);
  finger.x = event.clientX + scroll(finger.first, across, (2 * box.width) / grid.width, [66, 67]);
});

touch.addEventListener("pointerup", (event) => {
  const finger = fingers.get(event.pointerId);
  fingers.delete(event.pointerId);
  if (finger && !finger.dragging) send(mouse(0, finger.first) + mouse(0, finger.first, "m"));
});

touch.addEventListener("pointercancel", (event) => fingers.delete(event.pointerId));
touch.addEventListener("mousedown", (event) => event.preventDefault());
touch.addEventListener("contextmenu", (event) => event.preventDefault());
touch.addEventListener("wheel", (event) => send(mouse(event.deltaY < 0 ? 64 : 65, event)), { passive: true });

// iOS raises its keyboard only from inside a tap.
touch.addEventListener("click", () => typing && keyboard(true));
