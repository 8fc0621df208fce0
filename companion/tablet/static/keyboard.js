// Tab, and Enter or Space on a key that has the focus, are the browser's. Other keys go to the app.
import { focusedId } from "./scene.js";

const NAMES = {
  Enter: "enter",
  Escape: "escape",
  Backspace: "backspace",
  ArrowLeft: "left",
  ArrowRight: "right",
  ArrowUp: "up",
  ArrowDown: "down",
  PageUp: "pageup",
  PageDown: "pagedown",
};

export function start({ press, tap }) {
  addEventListener("keydown", (event) => {
    const { key, target } = event;
    // 229 is what Safari reports for the key that ends a composed word.
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing || event.keyCode === 229) return;
    if (target instanceof HTMLInputElement && key !== "Enter" && key !== "Escape") return;
    if (focusedId() && (key === "Enter" || key === " ")) {
      if (target instanceof SVGElement) tap(focusedId(), null);
    } else if (NAMES[key] || [...key].length === 1) {
      event.preventDefault();
      press(NAMES[key] ?? key, focusedId());
    }
  });
}
