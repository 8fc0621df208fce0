// Taps, typing and the keyboard's shortcuts. Scrolling, zooming and Tab are the browser's.
import { app } from "./screen.js";

const NAMES = { Enter: "enter", Escape: "escape", Backspace: "backspace", ArrowLeft: "left", ArrowRight: "right" };
// For each field, the texts that the app has yet to answer. Its echo of one must not overwrite later letters.
const unanswered = new WeakMap();

const keyAt = ({ target }) => (target instanceof Element ? target.closest("button[data-id]") : null);
const isInside = ({ clientX, clientY }, box) =>
  clientX >= box.left && clientX <= box.right && clientY >= box.top && clientY <= box.bottom;

function listenToTaps(tapped) {
  let pressed = null;
  let lastBox = null;
  // The key is the one that was under the finger when it came down, even if the page has changed since.
  app.addEventListener("pointerdown", (event) => (pressed = keyAt(event)?.getAttribute("data-id")));
  // A key that is tapped takes no focus, so Enter still presses the highlighted one.
  app.addEventListener("mousedown", (event) => keyAt(event) && event.preventDefault());
  app.addEventListener("click", (event) => {
    const key = keyAt(event);
    if (!key) return;
    const isFinger = event.detail > 0;
    const id = (isFinger && pressed) || key.getAttribute("data-id");
    const isOnLast = isFinger && lastBox !== null && isInside(event, lastBox);
    [pressed, lastBox] = [null, key.getBoundingClientRect()];
    tapped(key.getAttribute("data-deed"), { id, time: event.timeStamp / 1000, is_on_last: isOnLast });
  });
}

function listenToKeyboard(order) {
  addEventListener("keydown", (event) => {
    const { key, target } = event;
    // 229 is what Safari reports for the key that ends a composed word.
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing || event.keyCode === 229) return;
    if (!document.getElementById("veil").hidden) return;
    if (target instanceof HTMLInputElement && key !== "Escape") {
      const fields = [...app.querySelectorAll("input")];
      const next = fields[fields.indexOf(target) + 1];
      if (key === "Enter" && next) next.focus();
      else if (key === "Enter") order("Submitted", { field: target.dataset.field });
      return;
    }
    const isOnKey = target instanceof Element && target.matches("button, summary");
    if (isOnKey && (key === "Enter" || key === " ")) return;
    if (!NAMES[key] && [...key].length > 1) return;
    if (!key.startsWith("Arrow") && key !== " ") event.preventDefault();
    order("Struck", { key: NAMES[key] ?? key });
  });
}

export function start({ tapped, order }) {
  listenToTaps(tapped);
  listenToKeyboard(order);
  app.addEventListener("input", ({ target }) => {
    if (!(target instanceof HTMLInputElement)) return;
    unanswered.set(target, [...(unanswered.get(target) ?? []), target.value]);
    order("Typed", { field: target.dataset.field, text: target.value });
  });
}

// Shows the app's text in each field, unless that is only an echo of what was typed there.
export function followFields() {
  for (const field of app.querySelectorAll("input")) {
    const sent = unanswered.get(field) ?? [];
    const echoed = sent.indexOf(field.defaultValue);
    unanswered.set(field, echoed < 0 ? sent : sent.slice(echoed + 1));
    const isBeingTypedIn = field === document.activeElement && unanswered.get(field).length > 0;
    if (!isBeingTypedIn && field.value !== field.defaultValue) field.value = field.defaultValue;
  }
}
