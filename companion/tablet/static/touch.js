// Fingers and the mouse, as taps on cells and the terminal's wheel, or as a map's taps and pinches.
import * as pictures from "./pictures.js";
import { cell, grid } from "./terminal.js";

const DRAG_PIXELS = 12;
const WHEEL = { up: 64, down: 65, left: 66, right: 67 };
const surface = document.getElementById("touch");
const fingers = new Map();

const pointOf = (event) => ({ x: event.clientX, y: event.clientY });

function cellAt(point) {
  const size = cell();
  const counted = (offset, step, count) => Math.max(0, Math.min(count - 1, Math.floor(offset / step)));
  return { x: counted(point.x, size.width, grid.width), y: counted(point.y, size.height, grid.height) };
}

function mouse(button, point) {
  const { x, y } = cellAt(point);
  return `\x1b[<${button};${x + 1};${y + 1}M`;
}

function pinch(finger, point) {
  const other = [...fingers.values()].find((each) => each !== finger && each.map);
  if (!other) return pictures.pan(point.x - finger.last.x, point.y - finger.last.y);
  other.dragging = true;
  const apart = (from) => Math.max(1, Math.hypot(from.x - other.last.x, from.y - other.last.y));
  pictures.zoom(apart(point) / apart(finger.last), other.last);
}

export function start({ type, touch, tap, click }) {
  // Turns pixels into wheel steps, and gives back the pixels that are left over.
  function scroll(at, pixels, step, backwards, forwards) {
    const steps = Math.trunc(pixels / step);
    if (steps) type(mouse(steps < 0 ? backwards : forwards, at).repeat(Math.abs(steps)));
    return pixels - steps * step;
  }

  surface.addEventListener("pointerdown", (event) => {
    const point = pointOf(event);
    fingers.set(event.pointerId, { first: point, last: point, dragging: false, map: pictures.zoomsAt(point) });
  });

  surface.addEventListener("pointermove", (event) => {
    const [finger, point] = [fingers.get(event.pointerId), pointOf(event)];
    if (!finger) return;
    const [across, down] = [finger.last.x - point.x, finger.last.y - point.y];
    finger.dragging ||= Math.hypot(across, down) > DRAG_PIXELS;
    if (!finger.dragging) return;
    if (finger.map) {
      pinch(finger, point);
      finger.last = point;
      return;
    }
    finger.last = {
      x: point.x + scroll(finger.first, across, 2 * cell().width, WHEEL.left, WHEEL.right),
      y: point.y + scroll(finger.first, down, cell().height, WHEEL.up, WHEEL.down),
    };
  });

  surface.addEventListener("pointerup", (event) => {
    const finger = fingers.get(event.pointerId);
    fingers.delete(event.pointerId);
    if (!finger || finger.dragging) return;
    if (!finger.map) touch(cellAt(finger.first));
    else pictures.tap(finger.first, tap);
  });

  surface.addEventListener("wheel", (event) => {
    const point = pointOf(event);
    if (pictures.zoomsAt(point)) pictures.zoom(event.deltaY < 0 ? 1.2 : 1 / 1.2, point);
    else type(mouse(event.deltaY < 0 ? WHEEL.up : WHEEL.down, point));
  }, { passive: true });

  surface.addEventListener("click", (event) => click(pointOf(event)));
  surface.addEventListener("pointercancel", (event) => fingers.delete(event.pointerId));
  surface.addEventListener("mousedown", (event) => event.preventDefault());
  surface.addEventListener("contextmenu", (event) => event.preventDefault());
}
