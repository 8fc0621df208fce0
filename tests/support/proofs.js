() => {
  const SLACK = 1;
  const app = document.getElementById("app");
  const faults = new Set();
  const remembered = (work, known = new Map()) => (node) => known.get(node) ?? known.set(node, work(node)).get(node);
  const styleOf = remembered((node) => {
    const { display, overflowX, overflowY, clipPath, fontSize } = getComputedStyle(node);
    return { display, overflowX, overflowY, clipPath, fontSize };
  });
  const name = (node) => `${node.dataset?.id ?? node.parentElement?.className ?? ""} "${node.textContent.trim().slice(0, 30)}"`;
  const ancestors = remembered((node) => (node !== document.body ? [node, ...ancestors(node.parentElement)] : []));
  const isForReaders = (node) => ancestors(node).some((each) => styleOf(each).clipPath === "inset(50%)");
  const isShown = (node) => node.checkVisibility() && !isForReaders(node);
  const scrolls = (node) => /auto|scroll/.test(styleOf(node).overflowY);
  const paneOf = (node) => ancestors(node).find((each) => styleOf(each).display !== "contents" && (scrolls(each) || each.matches(".notice")));
  const within = (a, b, axis) =>
    axis === "x" ? a.left >= b.left - SLACK && a.right <= b.right + SLACK : a.top >= b.top - SLACK && a.bottom <= b.bottom + SLACK;

  const things = [];
  const texts = document.createTreeWalker(app, NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    const owner = text.parentElement;
    if (!text.data.trim() || !isShown(owner)) continue;
    const size = parseFloat(styleOf(owner).fontSize) * (owner.getScreenCTM?.().a ?? 1);
    if (size < 11.95) faults.add(`small text, ${size}px: ${name(owner)}`);
    const range = new Range();
    range.selectNodeContents(text);
    // A line's box is higher than its letters.
    for (const { left, right, top, bottom } of range.getClientRects()) {
      const spare = Math.max(0, bottom - top - 0.8 * size) / 2;
      if (right > left) things.push({ node: owner, box: { left, right, top: top + spare, bottom: bottom - spare }, isText: true });
    }
  }
  for (const node of app.querySelectorAll("button, summary, input")) {
    if (!isShown(node)) continue;
    const box = node.getBoundingClientRect();
    if (Math.min(box.width, box.height) < 43.9) faults.add(`small key, ${Math.round(box.width)}×${Math.round(box.height)}: ${name(node)}`);
    things.push({ node, box, isText: false });
  }

  const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  for (const thing of things) {
    const free = { x: false, y: false };
    thing.pane = paneOf(thing.node.parentElement);
    for (const around of ancestors(thing.isText ? thing.node : thing.node.parentElement)) {
      const style = styleOf(around);
      if (style.display === "contents") continue;
      free.x ||= around.matches("[data-pans]");
      free.y ||= scrolls(around);
      if (style.overflowX === "visible" && !around.matches("button, .panel, .note, .slot")) continue;
      const box = around.getBoundingClientRect();
      for (const axis of "xy") if (!free[axis] && !within(thing.box, box, axis)) faults.add(`cut off: ${name(thing.node)}`);
    }
    for (const axis of "xy") if (!free[axis] && !within(thing.box, screen, axis)) faults.add(`off the screen: ${name(thing.node)}`);
  }

  // Things in different panes are compared as far as their panes show them.
  const shownPart = ({ box, node }) =>
    ancestors(node.parentElement).filter((each) => scrolls(each) && styleOf(each).display !== "contents").map((each) => each.getBoundingClientRect())
      .reduce((a, b) => ({ left: Math.max(a.left, b.left), right: Math.min(a.right, b.right), top: Math.max(a.top, b.top), bottom: Math.min(a.bottom, b.bottom) }), box);
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;
  things.forEach((a, at) => {
    for (const b of things.slice(at + 1)) {
      if (!overlap(a.box, b.box)) continue;
      const isOwnLabel = (!a.isText && a.node.contains(b.node)) || (!b.isText && b.node.contains(a.node));
      // A notice lies over the page on purpose, until the next tap.
      if (isOwnLabel || Boolean(a.node.closest(".notice")) !== Boolean(b.node.closest(".notice"))) continue;
      if (a.pane === b.pane || overlap(shownPart(a), shownPart(b))) faults.add(`overlap: ${name(a.node)} and ${name(b.node)}`);
    }
  });

  for (const node of [document.documentElement, ...app.querySelectorAll("[data-pane]")]) {
    const isPane = styleOf(node).display !== "contents";
    if (isPane && node.scrollWidth > node.clientWidth + SLACK) faults.add(`scrolls sideways: ${node.dataset.pane ?? "the page"}`);
    const isSqueezed = node.scrollHeight > node.clientHeight + SLACK && node.clientHeight < 44;
    if (isPane && isSqueezed) faults.add(`too low to use: ${node.dataset.pane}`);
  }
  return [...faults];
}
