// A change can be seen happening: a sold card goes to its buyer, and a sum counts up. It holds up no tap.
const MS = 180;
const calm = matchMedia("(prefers-reduced-motion: reduce)");

const sums = (root) => [...root.querySelectorAll(".players tbody td:nth-child(2) > .figure")];
const owner = (sum) => sum.closest("tr").querySelector(".player").textContent;
const held = (root) => [...root.querySelectorAll(".players .mini")];

// Gives what `play` compares the next screen with.
export function look(root) {
  if (calm.matches) return null;
  const cards = [...root.querySelectorAll(".stage [data-card]")];
  return {
    places: new Map(cards.map((card) => [card.dataset.card, card.getBoundingClientRect()])),
    held: new Set(held(root).map((card) => card.firstElementChild.textContent)),
    money: new Map(sums(root).map((sum) => [owner(sum), Number(sum.textContent)])),
  };
}

function fly(card, from) {
  const to = card.getBoundingClientRect();
  const transform = [`translate(${from.x - to.x}px, ${from.y - to.y}px)`, "none"];
  card.animate({ transform }, { duration: MS, easing: "ease-out" });
}

// The first frame shows the old sum, and needs no second layout.
function count(sum, from) {
  let start = null;
  const step = (now) => {
    start ??= now;
    const [share, to] = [(now - start) / MS, Number(sum.textContent)];
    if (share >= 1 || Number.isNaN(to)) return sum.removeAttribute("data-counting");
    if (share > 0) sum.setAttribute("data-counting", Math.round(from + (to - from) * share));
    requestAnimationFrame(step);
  };
  sum.setAttribute("data-counting", from);
  requestAnimationFrame(step);
}

// The sums come first, so that the page is laid out only once.
export function play(root, before) {
  for (const sum of sums(root)) {
    const from = before.money.get(owner(sum));
    if (Math.abs(from - Number(sum.textContent)) > 0) count(sum, from);
  }
  for (const card of held(root)) {
    const number = card.firstElementChild.textContent;
    if (!before.held.has(number) && before.places.has(number)) fly(card, before.places.get(number));
  }
}
