// The app's SVG drawings. The page only places them, zooms the map, and makes its cities buttons.
import { cell, lengthOf, pixels, place } from "./grid.js";

const MOST_ZOOM = 4;
const UNITS_PER_CELL = 10;
// By name: the SVG as text, and its element once it has been shown. The app says which to forget.
const drawings = new Map();
// The pictures that are up, or were until this change.
let made = [];
// A map's layers zoom together. `left` and `top` are how far it has been dragged, in pixels.
const map = { layers: [], scale: 1, left: 0, top: 0 };

export function learn(news) {
  for (const [name, text] of Object.entries(news)) {
    if (text === null) drawings.delete(name);
    else drawings.set(name, { text, svg: null });
  }
}

function narrowLongWords(svg) {
  for (const text of svg.querySelectorAll("[data-room]")) {
    const length =
      lengthOf(text.textContent, text.getAttribute("font-weight") === "700") * text.getAttribute("font-size");
    if (length <= text.dataset.room) continue;
    text.setAttribute("textLength", text.dataset.room);
    text.setAttribute("lengthAdjust", "spacingAndGlyphs");
  }
}

// A drawing that comes back, as the map does in every round, is not parsed again.
function elementOf(name) {
  const drawing = drawings.get(name);
  if (drawing.svg) return made.some(({ svg }) => svg === drawing.svg) ? drawing.svg.cloneNode(true) : drawing.svg;
  drawing.svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  drawing.svg.innerHTML = drawing.text;
  narrowLongWords(drawing.svg);
  return drawing.svg;
}

export function make([, , name, region, shown, says, layer]) {
  const [frame, whole, part] = [document.createElement("div"), pixels(region), pixels(shown)];
  const units = [whole.width, whole.height].map((length) => (UNITS_PER_CELL * length) / cell.width);
  frame.className = layer ? "picture map" : "picture";
  const svg = frame.appendChild(elementOf(name));
  const hasCities = svg.querySelector("[data-tap]");
  svg.setAttribute("viewBox", `0 0 ${units.join(" ")}`);
  if (says) {
    frame.setAttribute("role", hasCities ? "group" : "img");
    frame.setAttribute("aria-label", says);
  } else frame.setAttribute("aria-hidden", "true");
  if (layer && !hasCities) frame.style.pointerEvents = "none";
  place(frame, part);
  place(svg, { ...whole, left: whole.left - part.left, top: whole.top - part.top });
  made.push({ frame, svg, whole, part, isMap: Boolean(layer) });
  return frame;
}

function offerCities(cities) {
  for (const node of places()) {
    const [name, isOn] = cities[node.dataset.tap] ?? [];
    const wanted = {
      role: "button",
      tabindex: "0",
      "data-id": node.dataset.tap,
      "aria-label": name,
      "aria-pressed": isOn,
    };
    for (const [attribute, value] of Object.entries(wanted)) {
      if (!name) node.removeAttribute(attribute);
      else if (node.getAttribute(attribute) !== String(value)) node.setAttribute(attribute, value);
    }
  }
}

// Once all the lines of a change are drawn. The map keeps its zoom for as long as it stays up.
export function settle(cities) {
  made = made.filter(({ frame }) => frame.isConnected);
  map.layers = made.filter(({ isMap }) => isMap);
  if (!map.layers.length) return void Object.assign(map, { scale: 1, left: 0, top: 0 });
  pan(0, 0);
  offerCities(cities);
}

export function zoomsAt({ x, y }) {
  const part = map.layers[0]?.part;
  return Boolean(part) && x >= part.left && x < part.left + part.width && y >= part.top && y < part.top + part.height;
}

export function pan(across, down) {
  const { whole, part } = map.layers[0] ?? {};
  if (!whole) return;
  const [width, height] = [whole.width * map.scale, whole.height * map.scale];
  map.left = Math.min(0, Math.max(part.width - width, map.left + across));
  map.top = Math.min(0, Math.max(part.height - height, map.top + down));
  for (const { svg } of map.layers) place(svg, { left: map.left, top: map.top, width, height });
}

export function zoom(factor, around) {
  const { left = 0, top = 0 } = map.layers[0]?.whole ?? {};
  const scale = Math.max(1, Math.min(MOST_ZOOM, map.scale * factor));
  const growth = scale / map.scale - 1;
  map.scale = scale;
  pan(-(around.x - left - map.left) * growth, -(around.y - top - map.top) * growth);
}

function places() {
  return map.layers.flatMap(({ svg }) => [...svg.querySelectorAll("[data-tap]")]);
}

export function nearestCity({ x, y }) {
  const distance = (node) => {
    const box = node.getBoundingClientRect();
    return Math.hypot(Math.max(box.left - x, 0, x - box.right), Math.max(box.top - y, 0, y - box.bottom));
  };
  const [nearest] = places()
    .map((node) => [distance(node), node])
    .sort((a, b) => a[0] - b[0]);
  return nearest?.[1].dataset.tap;
}
