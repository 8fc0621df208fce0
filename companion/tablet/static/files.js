// Files in and out. Picking and sharing must begin inside a tap.
// A little past the app's largest limit is enough for it to refuse a file.
const LARGEST = 30_000_008;
const picker = /** @type {HTMLInputElement} */ (document.getElementById("file"));
let latest = null;

export function start(picked) {
  picker.addEventListener("change", () => {
    const reader = new FileReader();
    reader.onload = () => picked(String(reader.result).split(",")[1] ?? "");
    reader.onloadend = () => (picker.value = "");
    if (picker.files.length) reader.readAsDataURL(picker.files[0].slice(0, LARGEST));
  });
}

export function pick() {
  picker.click();
}

export function download({ name, data }) {
  const bytes = Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0));
  latest = new File([bytes], name, { type: "application/octet-stream" });
  if (canDownload()) save(latest);
}

export function save(file) {
  const address = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href: address, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}

// In an iPad's home-screen app a download does nothing, so Share takes its place there.
export function canDownload() {
  return !("standalone" in navigator && navigator.standalone && canShare());
}

export function canShare() {
  return Boolean(navigator.canShare?.({ files: [new File([""], "game.txt", { type: "text/plain" })] }));
}

// A tap allows one try. Android takes only the kinds of file that it knows, whatever `canShare` says, so there it is text.
export function share() {
  const isTaken = !/Android/.test(navigator.userAgent) && navigator.canShare({ files: [latest] });
  const file = isTaken ? latest : new File([latest], `${latest.name}.txt`, { type: "text/plain" });
  navigator.share({ files: [file] }).catch(() => {});
}
