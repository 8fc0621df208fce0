// Changes an element's children into new ones, and touches only what differs. So focus and scroll stay by themselves.

// What the user or the script has set on an element, and the app does not know of.
const OWN = new Set(["open", "data-counting"]);
const NAMING = ["data-id", "data-field", "data-fold", "data-card", "data-player", "data-pane"];

function keyOf(node) {
  if (node.nodeType !== Node.ELEMENT_NODE || !node.hasAttributes()) return node.nodeName;
  // A bare key only shows a card or a player, and its parent has the name.
  const naming = node.className !== "bare" && NAMING.find((name) => node.hasAttribute(name));
  return `${node.nodeName} ${naming ? node.getAttribute(naming) : node.getAttribute("class")?.split(" ", 1)}`;
}

function copyAttributes(old, next) {
  for (const name of old.getAttributeNames()) if (!next.hasAttribute(name) && !OWN.has(name)) old.removeAttribute(name);
  for (const name of next.getAttributeNames()) {
    const value = next.getAttribute(name);
    if (old.getAttribute(name) !== value && !OWN.has(name)) old.setAttribute(name, value);
  }
}

function change(old, next) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    old.nodeValue = next.nodeValue;
    return;
  }
  copyAttributes(old, next);
  morph(old, next);
}

function following(first) {
  const nodes = [];
  for (let node = first; node; node = node.nextSibling) nodes.push(node);
  return nodes;
}

// Matches the remaining children by their keys, where they are no longer in step.
function rearrange(parent, olds, nexts) {
  const keys = olds.map(keyOf);
  const children = nexts.map((next) => {
    const at = keys.indexOf(keyOf(next));
    if (at < 0) return next;
    keys[at] = null;
    if (!olds[at].isEqualNode(next)) change(olds[at], next);
    return olds[at];
  });
  for (const unused of olds.filter((_, at) => keys[at] !== null)) unused.remove();
  let place = olds.find((_, at) => keys[at] === null);
  for (const child of children) {
    if (child === place) place = place.nextSibling;
    else parent.insertBefore(child, place ?? null);
  }
}

export function morph(parent, wanted) {
  let [old, next] = [parent.firstChild, wanted.firstChild];
  for (; old && next; old = old.nextSibling, next = next.nextSibling) {
    if (old.isEqualNode(next)) continue;
    if (keyOf(old) !== keyOf(next)) break;
    change(old, next);
  }
  if (old || next) rearrange(parent, following(old), following(next));
}
