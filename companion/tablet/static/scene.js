// Draws the lines that `ui/kit/scene.py` sends. Only items that have changed are made anew.
import { cell, grid, lengthOf, pixels, place } from "./grid.js";
import * as pictures from "./pictures.js";

const SECTION = 1000;
const screen = document.getElementById("screen");
// By number: a line's element, and the elements of its items by their JSON.
const lines = new Map();

function element(tag, className) {
  return Object.assign(document.createElement(tag), { className });
}

// Words that the system's type makes too long for their room are narrowed.
function words(runs, room) {
  const all = element("span", "words");
  let length = 0;
  for (const [text, colour, isBold, paper] of runs) {
    const run = element(isBold ? "b" : "span", paper ? "chip" : "");
    run.textContent = text;
    run.style.color = `var(--${colour})`;
    if (paper) run.style.background = `var(--${paper})`;
    all.append(run);
    length += lengthOf(text, isBold) * grid.textSize;
  }
  if (length > room) all.style.transform = `scaleX(${room / length})`;
  return all;
}

function block(y, [x, , width, colour, shape]) {
  const node = element("div", `block ${shape}`);
  place(node, pixels([x, y, width, 1]));
  node.style.color = `var(--${colour})`;
  return node;
}

function phrase(y, [x, , room, align, , runs]) {
  const node = element("p", `phrase ${align}`);
  place(node, pixels([x, y, room, 1]));
  node.append(words(runs, room * cell.width));
  return node;
}

// A key's first and last rows are half empty, which keeps neighbours apart.
function keyFace([paper, runs, isLeft], [x, y, width, height], [left, top], isOn) {
  const face = element("span", `face ${isLeft ? "left" : "center"}`);
  const edge = height > 2 ? 0.5 : 0;
  const isOneLine = height <= 3;
  const [, colour] = runs.find(([, , , chip]) => !chip) ?? ["", `on-${paper}`];
  const room = (width - (isLeft ? 2 : 0.5)) * cell.width - (isOn ? grid.textSize : 0);
  place(face, pixels([x - left, y - top + edge, width, height - 2 * edge]));
  Object.assign(face.style, { background: `var(--${paper})`, color: `var(--${colour})` });
  face.classList.toggle("wraps", !isOneLine);
  if (isOn) {
    const tick = element("span", "tick");
    tick.textContent = "✓ ";
    tick.setAttribute("aria-hidden", "true");
    face.append(tick);
  }
  face.append(words(runs, isOneLine ? room : Number.POSITIVE_INFINITY));
  return face;
}

function key(_, [, , id, region, shown, face, name, isOn, isDimmed]) {
  const node = Object.assign(element("button", face ? "key" : "area"), { type: "button", disabled: isDimmed });
  node.dataset.id = id;
  place(node, pixels(shown));
  if (name) node.setAttribute("aria-label", name);
  if (isOn) node.setAttribute("aria-pressed", "true");
  if (face) node.append(keyFace(face, region, shown, isOn));
  return node;
}

const MAKERS = { block, phrase, key, picture: (_, item) => pictures.make(item) };

function lineNumbered(number) {
  if (!lines.has(number)) {
    const node = document.createElement("div");
    const following = Math.min(...[...lines.keys()].filter((other) => other > number));
    screen.insertBefore(node, lines.get(following)?.node ?? null);
    lines.set(number, { node, items: new Map() });
  }
  return lines.get(number);
}

function drawLine(number, items) {
  const line = lineNumbered(number);
  const before = line.items;
  line.items = new Map();
  for (const item of items) {
    const json = JSON.stringify(item);
    line.items.set(json, before.get(json) ?? MAKERS[item[1]](number % SECTION, item));
  }
  for (const [json, node] of before) if (!line.items.has(json)) node.remove();
  let following = line.node.firstChild;
  for (const node of line.items.values()) {
    if (node === following) following = node.nextSibling;
    else line.node.insertBefore(node, following);
  }
}

export function focusedId() {
  return document.activeElement?.getAttribute("data-id") ?? "";
}

export function focus(id) {
  const node = screen.querySelector(`[data-id="${CSS.escape(id)}"]`);
  if (node instanceof HTMLElement || node instanceof SVGElement) node.focus({ preventScroll: true });
}

export function draw(changed, drawings, cities) {
  const focused = focusedId();
  pictures.learn(drawings);
  for (const [number, items] of Object.entries(changed)) drawLine(Number(number), items);
  pictures.settle(cities);
  if (focused && focusedId() !== focused) focus(focused);
}

// After a change of size, nothing can be used again.
export function forget() {
  for (const line of lines.values()) line.items = new Map([...line.items].map(([json, node]) => [`old ${json}`, node]));
}
