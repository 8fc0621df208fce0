// Changes an element's children into new ones, and touches only what differs. So focus and scroll stay by themselves.

// What the user or the script has set on an element, and the app does not know of.
const OWN = new Set(["open", "data-counting"]);

function keyOf(node) {
  if (!(node instanceof HTMLElement || node instanceof SVGElement)) return node.nodeName;
  const { id, field, fold, card, pane } = node.dataset;
  return `${node.nodeName} ${id ?? field ?? fold ?? card ?? pane ?? node.classList[0] ?? ""}`;
}

function copyAttributes(old, next) {
  for (const { name } of [...old.attributes]) if (!next.hasAttribute(name) && !OWN.has(name)) old.removeAttribute(name);
  for (const { name, value } of next.attributes) {
    if (old.getAttribute(name) !== value && !OWN.has(name)) old.setAttribute(name, value);
  }
}

function morphNode(old, next) {
  if (old.isEqualNode(next)) return;
  if (old instanceof Element) {
    copyAttributes(old, next);
    morph(old, next);
  } else {
    old.nodeValue = next.nodeValue;
  }
}

export function morph(parent, wanted) {
  const spare = new Map();
  for (const child of parent.childNodes) spare.set(keyOf(child), [...(spare.get(keyOf(child)) ?? []), child]);
  const children = [...wanted.childNodes].map((next) => {
    const old = spare.get(keyOf(next))?.shift();
    if (old) morphNode(old, next);
    return old ?? next;
  });
  for (const unused of [...spare.values()].flat()) unused.remove();
  children.forEach((child, at) => {
    if (parent.childNodes[at] !== child) parent.insertBefore(child, parent.childNodes[at] ?? null);
  });
}
