// The app's SVG drawings, laid over their cells. The page only places them, and zooms the map.
import { cell, holds, pixels, place } from "./terminal.js";

const MOST_ZOOM = 4;
const layer = document.getElementById("pictures");
let drawings = {};
let shown = new Map();
let coming = shown;
// A map's layers zoom together. `left` and `top` are how far it has been dragged, in pixels.
const map = { box: null, layers: [], scale: 1, left: 0, top: 0 };

function draw(name, box) {
  const [frame, size, { width, height }] = [document.createElement("div"), cell(), pixels(box)];
  const units = `0 0 ${(10 * width) / size.width} ${(10 * height) / size.width}`;
  frame.innerHTML = `<svg viewBox="${units}">${drawings[name]}</svg>`;
  return frame;
}

// Pictures are built as soon as they are known, while the app is still busy with the cells that go with them.
export function prepare(pictures, news) {
  drawings = Object.fromEntries(pictures.map(([name]) => [name, news[name] ?? drawings[name]]));
  const before = coming;
  coming = new Map();
  for (const [name, box, visible, zooms] of pictures) {
    const key = `${name} ${box} ${cell().width}`;
    coming.set(key, { frame: before.get(key)?.frame ?? draw(name, box), box, visible, zooms });
  }
}

export function show() {
  if (shown === coming) return;
  for (const [key, { frame }] of shown) if (coming.get(key)?.frame !== frame) frame.remove();
  shown = coming;
  const mapBefore = String(map.box);
  map.layers = [];
  [...shown.values()].forEach(({ frame, box, visible, zooms }, order) => {
    const [whole, part] = [pixels(box), pixels(visible)];
    frame.style.zIndex = order;
    place(frame, part);
    place(frame.firstChild, { ...whole, left: whole.left - part.left, top: whole.top - part.top });
    if (!frame.isConnected) layer.append(frame);
    if (zooms) Object.assign(map, { box, visible, layers: [...map.layers, frame.firstChild] });
  });
  if (String(map.box) !== mapBefore) Object.assign(map, { scale: 1, left: 0, top: 0 });
  if (map.layers.length) pan(0, 0);
}

export function zoomsAt(point) {
  return map.layers.length > 0 && holds(map.visible, point);
}

export function pan(across, down) {
  const [whole, part] = [pixels(map.box), pixels(map.visible)];
  const [width, height] = [whole.width * map.scale, whole.height * map.scale];
  map.left = Math.min(0, Math.max(part.width - width, map.left + across));
  map.top = Math.min(0, Math.max(part.height - height, map.top + down));
  for (const svg of map.layers) place(svg, { left: map.left, top: map.top, width, height });
}

export function zoom(factor, around) {
  const { left, top } = pixels(map.box);
  const scale = Math.max(1, Math.min(MOST_ZOOM, map.scale * factor));
  const growth = scale / map.scale - 1;
  map.scale = scale;
  pan(-(around.x - left - map.left) * growth, -(around.y - top - map.top) * growth);
}

// The nearest place that answers a tap.
export function tap(point, answer) {
  const distance = (node) => {
    const box = node.getBoundingClientRect();
    return Math.hypot(Math.max(box.left - point.x, 0, point.x - box.right), Math.max(box.top - point.y, 0, point.y - box.bottom));
  };
  const places = map.layers.flatMap((svg) => [...svg.querySelectorAll("[data-tap]")]);
  const [nearest] = places.map((node) => [distance(node), node]).sort((a, b) => a[0] - b[0]);
  if (nearest) answer(nearest[1].dataset.tap);
}
