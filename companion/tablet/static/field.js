// A real text field. Its whole text goes to the app at every change, so a word that is still being composed counts.
import * as terminal from "./terminal.js";

const input = document.getElementById("field");
const KEYS = { Enter: "\r", Escape: "\x1b" };
let name = null;

export function start(typed, pressed) {
  input.addEventListener("input", () => typed(input.value));
  input.addEventListener("keydown", (event) => {
    if (KEYS[event.key] && !event.isComposing && event.keyCode !== 229) pressed(KEYS[event.key]);
  });
}

export function show(field) {
  const isNew = field?.name !== name;
  name = field?.name;
  input.hidden = !field;
  if (!field) return terminal.focus();
  terminal.place(input, terminal.pixels(field.box));
  if (!isNew) return;
  input.value = field.text;
  input.focus({ preventScroll: true });
  input.select();
}
