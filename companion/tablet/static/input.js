// Taps, typing and the keyboard's shortcuts. Scrolling, zooming and Tab are the browser's.
import { app } from "./screen.js";

const NAMES = { Enter: "enter", Escape: "escape", Backspace: "backspace", ArrowLeft: "left", ArrowRight: "right" };
const STILL_PIXELS = 8;
const SCROLL_MS = 150;
// For each field, the texts that the app has yet to answer. Its echo of one must not overwrite later letters.
const unanswered = new WeakMap();

const keyAt = ({ target }) => (target instanceof Element ? target.closest("button[data-id]") : null);
const isInside = ({ clientX, clientY }, box) =>
  clientX >= box.left && clientX <= box.right && clientY >= box.top && clientY <= box.bottom;

// A tap is sent as the finger lifts, which is some milliseconds before its click.
function listenToTaps(tapped) {
  let [down, lastBox, isSent, scrolledAt] = [null, null, false, -Infinity];

  function send(event, key, id, isFinger) {
    const isOnLast = isFinger && lastBox !== null && isInside(event, lastBox);
    lastBox = key.getBoundingClientRect();
    tapped(key.getAttribute("data-deed"), { id, time: event.timeStamp / 1000, is_on_last: isOnLast });
  }

  app.addEventListener("scroll", (event) => (scrolledAt = event.timeStamp), true);
  // The key is the one that was under the finger when it came down, even if the page has changed since.
  app.addEventListener("pointerdown", (event) => {
    [down, isSent] = [{ event, key: keyAt(event), id: keyAt(event)?.getAttribute("data-id") }, false];
  });
  app.addEventListener("pointerup", (event) => {
    if (!down?.key || down.key.disabled || event.button || !event.isPrimary) return;
    const isStill = Math.hypot(event.clientX - down.event.clientX, event.clientY - down.event.clientY) < STILL_PIXELS;
    // A finger may only have stopped a scroll, and a deed needs the click. The browser decides on those.
    if (!isStill || down.event.timeStamp < scrolledAt + SCROLL_MS || down.key.hasAttribute("data-deed")) return;
    isSent = true;
    send(event, down.key, down.id, true);
  });
  // A key that is tapped takes no focus, so Enter still presses the highlighted one.
  app.addEventListener("mousedown", (event) => (isSent || keyAt(event)) && event.preventDefault());
  app.addEventListener("click", (event) => {
    const [key, isFinger] = [keyAt(event), event.detail > 0];
    if (isFinger && isSent) event.preventDefault();
    else if (key) send(event, key, (isFinger && down?.id) || key.getAttribute("data-id"), isFinger);
    [down, isSent] = [null, false];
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
