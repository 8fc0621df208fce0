// Files in and out. Picking and sharing must begin inside a tap.
// A little past the app's largest limit is enough for it to refuse a file.
const LARGEST = 30_000_008;
const picker = document.getElementById("file");
let latest = null;

export function start(picked) {
  picker.addEventListener("change", () => {
    const reader = new FileReader();
    reader.onload = () => picked(reader.result.split(",")[1] ?? "");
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
  const address = URL.createObjectURL(latest);
  Object.assign(document.createElement("a"), { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}

export function canShare() {
  return Boolean(navigator.canShare?.({ files: [new File([""], "game.txt", { type: "text/plain" })] }));
}

// Android shares only the kinds of file that it knows, so the second try calls it text.
export function share() {
  const asText = new File([latest], `${latest.name}.txt`, { type: "text/plain" });
  navigator.share({ files: [latest] }).catch((error) => error.name === "AbortError" || navigator.share({ files: [asText] }));
}
