// textual-serve's terminal. It wants a socket of its own, and gets a stand-in, so that any link can feed it.
const launch = window.onload;
window.onload = null;

export const grid = { width: 80, height: 24 };
const element = document.getElementById("terminal");
const ADVANCE = 0.6;
const NO_CURSOR = "\x1b[?25l";
let socket = null;
let box = null;
let waiting = [];

function resized(size) {
  Object.assign(grid, size);
  Object.assign(element.dataset, { columns: grid.width, rows: grid.height });
  box = null;
}

// Its canvas prepares each letter in each colour at first sight, which holds a tap up. Without, it uses plain elements.
function withoutCanvas(action) {
  const names = ["canvasAddon", "webglAddon"];
  const idle = { configurable: true, set() {}, get: () => ({ activate() {}, dispose() {} }) };
  for (const name of names) Object.defineProperty(Object.prototype, name, idle);
  action();
  for (const name of names) delete Object.prototype[name];
}

export function open(textSize, send) {
  // A cell is a whole number of pixels wide, so that no seam shows between two.
  const fontSize = Math.floor(textSize * ADVANCE) / ADVANCE;
  const real = window.WebSocket;
  window.WebSocket = class extends EventTarget {
    constructor(address) {
      super();
      socket = this;
      const asked = new URLSearchParams(address.split("?")[1]);
      resized({ width: Number(asked.get("width")), height: Number(asked.get("height")) });
    }

    send(text) {
      const message = JSON.parse(text);
      if (message[0] === "resize") resized(message[1]);
      if (this === socket && ["resize", "stdin"].includes(message[0])) send(message);
    }
  };
  element.replaceChildren();
  Object.assign(element.dataset, { fontSize, sessionWebsocketUrl: "" });
  withoutCanvas(launch);
  window.WebSocket = real;
  write(new TextEncoder().encode(NO_CURSOR));
  send(["resize", grid]);
  focus();
}

export function write(data) {
  socket.dispatchEvent(new MessageEvent("message", { data }));
  for (const action of waiting.splice(0)) requestAnimationFrame(action);
}

export function afterPainting(action) {
  waiting.push(action);
}

// A real keyboard reaches the terminal, but the one on the screen stays down.
export function focus() {
  const keys = element.querySelector(".xterm-helper-textarea");
  keys.inputMode = "none";
  keys.focus({ preventScroll: true });
}

export function cell() {
  box ??= element.querySelector(".xterm-screen").getBoundingClientRect();
  return { width: box.width / grid.width, height: box.height / grid.height };
}

export function pixels([x, y, width, height]) {
  const size = cell();
  return { left: x * size.width, top: y * size.height, width: width * size.width, height: height * size.height };
}

export function holds(cells, point) {
  const { left, top, width, height } = pixels(cells);
  return point.x >= left && point.x < left + width && point.y >= top && point.y < top + height;
}

export function place(node, rectangle) {
  for (const [side, length] of Object.entries(rectangle)) node.style[side] = `${length}px`;
}
