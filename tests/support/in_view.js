() => {
  const SLACK = 1;
  const app = document.getElementById("app");
  const remembered = (work, known = new Map()) => (node) => (known.has(node) ? known : known.set(node, work(node))).get(node);

  // The part of the screen in which an element's content can be seen. It is null for words that are only spoken.
  const frameOf = remembered((node) => {
    if (node === document.body) return { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
    const [outer, { display, overflowX, overflowY, contain, clipPath }] = [frameOf(node.parentElement), getComputedStyle(node)];
    if (!outer || clipPath === "inset(50%)") return null;
    const clips = overflowX !== "visible" || overflowY !== "visible" || /paint|content|strict/.test(contain);
    if (!clips || display === "contents") return outer;
    const own = node.getBoundingClientRect();
    const [left, top] = [Math.max(outer.left, own.left), Math.max(outer.top, own.top)];
    return { left, top, right: Math.min(outer.right, own.right), bottom: Math.min(outer.bottom, own.bottom) };
  });
  const isShown = (node) => node.checkVisibility({ visibilityProperty: true, opacityProperty: true }) && frameOf(node);
  const paneOf = (node) => node.closest("[data-pane]")?.dataset.pane ?? "frame";

  const faults = new Set();
  const check = (node, box, frame) => {
    const beyond = Math.max(frame.left - box.left, frame.top - box.top, box.right - frame.right, box.bottom - frame.bottom);
    const onTop = document.elementFromPoint((box.left + box.right) / 2, (box.top + box.bottom) / 2);
    // A link's cost takes no taps, so a city's clear margin may lie over it.
    const isFree = node.contains(onTop) || onTop?.contains(node) || node.matches(".map-cost");
    const fault = beyond > SLACK ? "out of view" : isFree ? "" : "covered";
    if (fault) faults.add(`${fault} in the ${paneOf(node)}: ${node.textContent.trim().slice(0, 50)}`);
  };

  const words = {};
  const texts = document.createTreeWalker(app, NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    const owner = text.parentElement.matches(".seen") ? text.parentElement.parentElement : text.parentElement;
    if (!text.data.trim() || !isShown(owner)) continue;
    const range = new Range();
    range.selectNodeContents(text);
    // A line's box is higher than its letters.
    for (const { left, right, top, bottom, height } of range.getClientRects()) {
      if (right > left) check(owner, { left, right, top: top + height / 6, bottom: bottom - height / 6 }, frameOf(owner));
    }
    const part = owner.closest(".tracks") ? "tracks" : paneOf(owner);
    words[part] = `${words[part] ?? ""} ${text.data}`;
  }
  for (const node of app.querySelectorAll("button, summary, .card, .slot, .note, .badge, .returns")) {
    if (isShown(node)) check(node, node.getBoundingClientRect(), frameOf(node.parentElement));
  }
  return { faults: [...faults], words };
}
