// Fingers and the mouse: taps on keys, drags that scroll a pane, and a map's taps and pinches.
import { cell, cellAt } from "./grid.js";
import * as pictures from "./pictures.js";

const DRAG_PIXELS = 12;
const CLICK_MS = 1000;
const screen = document.getElementById("screen");
const fingers = new Map();
let hasDragged = false;
let liftedAt = 0;

const pointOf = (event) => ({ x: event.clientX, y: event.clientY });
const idAt = ({ target }) => target.closest("[data-id]")?.getAttribute("data-id");

function pinch(finger, point) {
  const other = [...fingers.values()].find((each) => each !== finger && each.isOnMap);
  if (!other) return pictures.pan(point.x - finger.last.x, point.y - finger.last.y);
  const apart = (from) => Math.max(1, Math.hypot(from.x - other.last.x, from.y - other.last.y));
  pictures.zoom(apart(point) / apart(finger.last), other.last);
}

export function start({ tap, clicked, scroll }) {
  screen.addEventListener("pointerdown", (event) => {
    const point = pointOf(event);
    if (event.button) return;
    if (event.isPrimary) fingers.clear();
    hasDragged = fingers.size > 0;
    fingers.set(event.pointerId, { first: point, last: point, id: idAt(event), isOnMap: pictures.zoomsAt(point) });
    // A finger's events would otherwise go to a key that scrolling takes off the page.
    if (event.pointerType === "touch" && event.target instanceof Element)
      event.target.releasePointerCapture(event.pointerId);
  });

  addEventListener("pointermove", (event) => {
    const [finger, point] = [fingers.get(event.pointerId), pointOf(event)];
    if (!finger) return;
    hasDragged ||= Math.hypot(finger.first.x - point.x, finger.first.y - point.y) > DRAG_PIXELS;
    if (!hasDragged) return;
    if (finger.isOnMap) {
      pinch(finger, point);
      finger.last = point;
      return;
    }
    const rows = Math.trunc((finger.last.y - point.y) / cell.height);
    if (rows) scroll(cellAt(finger.first), rows);
    finger.last = { x: point.x, y: finger.last.y - rows * cell.height };
  });

  // The key is the one that was under the finger when it came down, even if the page has been drawn anew since.
  addEventListener("pointerup", (event) => {
    const finger = fingers.get(event.pointerId);
    fingers.delete(event.pointerId);
    if (!finger) return;
    liftedAt = event.timeStamp;
    const id = !hasDragged && (finger.id || (finger.isOnMap && pictures.nearestCity(finger.first)));
    if (id) tap(id, cellAt(finger.first));
  });
  addEventListener("pointercancel", (event) => fingers.delete(event.pointerId));

  // A keyboard or a screen reader makes a click with no finger before it.
  screen.addEventListener("click", (event) => {
    const id = idAt(event);
    if (!id) return;
    clicked(id);
    if (!event.detail || event.timeStamp > liftedAt + CLICK_MS) tap(id, null);
  });

  const onWheel = (event) => {
    const point = pointOf(event);
    if (pictures.zoomsAt(point)) pictures.zoom(event.deltaY < 0 ? 1.2 : 1 / 1.2, point);
    else if (event.deltaY) scroll(cellAt(point), Math.sign(event.deltaY));
  };
  screen.addEventListener("wheel", onWheel, { passive: true });

  // A key that is tapped takes no focus, so Enter still presses the highlighted one.
  screen.addEventListener("mousedown", (event) => event.preventDefault());
  screen.addEventListener("contextmenu", (event) => event.preventDefault());
}
