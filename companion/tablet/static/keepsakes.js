// The picture and the link of a finished game. Both are made ready beforehand, since they must be used inside a tap.
import * as files from "./files.js";

let picture = null;
let link = "";

async function drawn(svg) {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), { width: image.width, height: image.height });
  canvas.getContext("2d").drawImage(image, 0, 0);
  const png = await new Promise((resolve) => canvas.toBlob(resolve));
  return new File([png], "power-grid.png", { type: "image/png" });
}

export function prepare(keepsakes) {
  link = keepsakes["log-play"] ?? "";
  picture = keepsakes.poster ? drawn(keepsakes.poster) : null;
}

export async function sharePicture() {
  const file = await picture;
  if (!file) return;
  if (navigator.canShare?.({ files: [file] })) files.offer(file);
  else files.save(file);
}

export function logPlay() {
  if (link) open(link, "_blank", "noopener");
}
