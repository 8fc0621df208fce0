// Pans a map that is larger than its pane to the cities that matter. Importing this module is all that it needs.

const starts = new WeakMap();

function isInView(city, pane) {
  const [box, view] = [city.getBoundingClientRect(), pane.getBoundingClientRect()];
  return box.right > view.left && box.left < view.right && box.bottom > view.top && box.top < view.bottom;
}

function centre(pane) {
  const [x, y] = pane
    .getAttribute("data-start")
    .split(" ")
    .map((share) => parseFloat(share) / 100);
  pane.scrollTo(x * pane.scrollWidth - pane.clientWidth / 2, y * pane.scrollHeight - pane.clientHeight / 2);
}

// A pane has no size until the page is laid out, nor while it is hidden.
const newPanes = new ResizeObserver((entries) => {
  for (const { target: pane } of entries) {
    if (pane.isConnected && !pane.clientWidth) continue;
    newPanes.unobserve(pane);
    if (!pane.scrollLeft && !pane.scrollTop) centre(pane);
  }
});

// Once a map is shown, it moves by itself only to lit cities that are all out of view, so never under a finger.
function follow() {
  for (const pane of document.querySelectorAll(".map-pane")) {
    if (!starts.has(pane)) newPanes.observe(pane);
    else if (starts.get(pane) !== pane.getAttribute("data-start")) {
      const lit = [...pane.querySelectorAll(".map-city.is-lit")];
      if (lit.length && !lit.some((city) => isInView(city, pane))) centre(pane);
    }
    starts.set(pane, pane.getAttribute("data-start"));
  }
}

new MutationObserver(follow).observe(document.body, {
  childList: true,
  subtree: true,
  attributeFilter: ["data-start"],
});
follow();
