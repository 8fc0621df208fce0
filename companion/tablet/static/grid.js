// The grid on which the app lays a screen out, and its measures in pixels.
const CELL_WIDTH = 0.6;
const MOST_CELLS = 400;
const TYPE = 'system-ui, -apple-system, "Segoe UI", sans-serif';
const rulers = [400, 700].map((weight) =>
  Object.assign(document.createElement("canvas").getContext("2d"), { font: `${weight} 16px ${TYPE}` }),
);
const lengths = new Map();

export const cell = { width: 9, height: 18 };
export const grid = { columns: 80, rows: 24, textSize: 16 };

// A cell is a whole number of pixels, so that no seam shows between two.
export function measure(textSize) {
  const count = (pixels, step) => Math.max(2, Math.min(MOST_CELLS, Math.floor(pixels / step)));
  const { clientWidth, clientHeight, style, dataset } = document.documentElement;
  cell.width = Math.floor(textSize * CELL_WIDTH);
  cell.height = 2 * cell.width;
  Object.assign(grid, { columns: count(clientWidth, cell.width), rows: count(clientHeight, cell.height), textSize });
  Object.assign(dataset, { columns: grid.columns, rows: grid.rows, cell: cell.width });
  style.font = `${textSize}px/${cell.height}px ${TYPE}`;
  style.setProperty("--row", `${cell.height}px`);
}

export function pixels([x, y, width, height]) {
  return { left: x * cell.width, top: y * cell.height, width: width * cell.width, height: height * cell.height };
}

export function cellAt({ x, y }) {
  return [Math.floor(x / cell.width), Math.floor(y / cell.height)];
}

export function place(node, rectangle) {
  for (const [side, length] of Object.entries(rectangle)) node.style[side] = `${length}px`;
}

// The width of some words over their size. It is found on a canvas, which needs no layout of the page.
export function lengthOf(text, isBold) {
  const key = `${Number(isBold)}${text}`;
  if (!lengths.has(key)) {
    if (lengths.size > 5000) lengths.clear();
    lengths.set(key, rulers[Number(isBold)].measureText(text).width / 16);
  }
  return lengths.get(key);
}
