// A real text field. Its whole text goes to the app at every change, so a word that is still being composed counts.
import { pixels, place } from "./grid.js";

const input = /** @type {HTMLInputElement} */ (document.getElementById("field"));
let asked = "";

export function start(typed) {
  input.addEventListener("input", () => typed(input.value));
}

export function show(field) {
  const before = asked;
  asked = field ? `${field.depth} ${field.label}` : "";
  input.hidden = !field;
  if (!field) return input.blur();
  place(input, pixels(field.box));
  if (asked === before) return;
  input.setAttribute("aria-label", field.label);
  input.value = field.text;
  input.focus({ preventScroll: true });
  input.select();
}
