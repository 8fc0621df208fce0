// Files in and out. Picking and sharing must begin inside a tap.
import * as veil from "./veil.js";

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

// Takes a file from the app. Where Share stands in for a download, the file waits for that tap.
export function download({ name, data }) {
  const bytes = Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0));
  latest = new File([bytes], name, { type: "application/octet-stream" });
  if (canDownload() || !canShare()) save(latest);
}

// Downloads the file, or says why this browser cannot.
export function save(file) {
  if (!canDownload()) return veil.tell("needsSafari");
  const address = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href: address, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}

// In an iPad's home-screen app a download does nothing.
export function canDownload() {
  return !("standalone" in navigator && navigator.standalone);
}

// Web Share needs a secure context, which `serve` on a home network is not.
export function canShare() {
  return Boolean(navigator.canShare?.({ files: [new File([""], "game.txt", { type: "text/plain" })] }));
}

// Opens the system's share sheet. If that fails, it says so, and downloads the file where it can.
export async function offer(file, { isDownloaded = false } = {}) {
  try {
    await navigator.share({ files: [file] });
  } catch (error) {
    // The user has closed the sheet, or has tapped twice.
    if (["AbortError", "InvalidStateError"].includes(error.name)) return;
    if (canDownload() && !isDownloaded) save(file);
    veil.tell(canDownload() ? "downloadedInstead" : "unshared");
  }
}

// Shares the app's latest file. A tap allows one try, and on every system Chromium refuses the kinds of file that it
// does not know, whatever `canShare` says. So there the file goes as text.
export function share() {
  if (!latest) return;
  const isTaken = !/Chrome\/|Android/.test(navigator.userAgent) && navigator.canShare?.({ files: [latest] });
  offer(isTaken ? latest : new File([latest], `${latest.name}.txt`, { type: "text/plain" }), { isDownloaded: true });
}
