// Puts the app's HTML on the screen. A sheet that is returned to has its scroll, its folds and its focus back.
import { morph } from "./morph.js";
import * as motion from "./motion.js";

export const app = document.getElementById("app");
// The nodes, scroll and focus of each sheet that lies under the top one.
const covered = new Map();
let shown = null;

const panes = () => [...app.querySelectorAll("[data-pane], [data-pans]")];
const turn = () => app.querySelector("[data-turn]")?.getAttribute("data-turn");

function focusOn(element) {
  if (element instanceof HTMLElement) element.focus({ preventScroll: true });
}

function changeSheet(sheets) {
  const scrolls = panes().map((pane) => [pane, pane.scrollLeft, pane.scrollTop]);
  covered.set(shown, { nodes: [...app.childNodes], scrolls, focus: document.activeElement });
  shown = sheets.at(-1);
  const earlier = covered.get(shown);
  for (const name of covered.keys()) if (name === shown || !sheets.includes(name)) covered.delete(name);
  app.replaceChildren(...(earlier?.nodes ?? []));
  return earlier;
}

// The key that had the focus may have gone with its turn. The next one's main key takes it then, or else its heading.
function keepFocus(had) {
  if (had.isConnected && !had.disabled) return focusOn(had);
  const same = [...app.querySelectorAll("button:enabled")].find(
    (key) => key.getAttribute("data-id") === had.dataset.id,
  );
  const next = [".workspace .primary:enabled", ".band h2", "h1"].map((selector) => app.querySelector(selector));
  focusOn(same ?? next.find(Boolean));
}

export function show(html, sheets) {
  const template = Object.assign(document.createElement("template"), { innerHTML: html });
  const [isSameSheet, focused, turnBefore] = [shown === sheets.at(-1), document.activeElement, turn()];
  const hadFocus = app.contains(focused);
  const wasTyping = isSameSheet && app.querySelector("[data-takes-focus]");
  const earlier = isSameSheet ? null : changeSheet(sheets);
  const before = isSameSheet ? motion.look(app) : null;
  morph(app, template.content);
  if (before) motion.play(app, before);

  for (const [pane, left, top] of earlier?.scrolls ?? []) pane.scrollTo(left, top);
  if (isSameSheet && turn() !== turnBefore) {
    for (const pane of app.querySelectorAll("[data-pane]:not(.stage)")) pane.scrollTop = 0;
  }

  const field = !wasTyping && !earlier && app.querySelector("[data-takes-focus]");
  if (field instanceof HTMLInputElement) {
    field.focus();
    field.select();
  } else if (earlier && app.contains(earlier.focus)) {
    focusOn(earlier.focus);
  } else if (hadFocus && document.activeElement !== focused) {
    if (isSameSheet) keepFocus(focused);
    else focusOn(app.querySelector(".band h2") ?? app.querySelector("h1"));
  } else if (hadFocus && focused.matches(":disabled")) {
    keepFocus(focused);
  }
}
