// Files that IndexedDB had no room for. The browser's small storages have a quota of their own.
import { forThisTab, lasting } from "./stored.js";

const KEY = `unwritten ${new URL(".", location.href).pathname}`;
let isInUse = false;

const asText = (bytes) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
const asBytes = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));

export function clear() {
  if (isInUse) for (const storage of [lasting, forThisTab]) storage.remove(KEY);
  isInUse = false;
}

// Returns whether another tab would find them.
export function keep(files) {
  const text = JSON.stringify(files.map(({ name, data, time }) => ({ name, data: data && asText(data), time })));
  isInUse = true;
  const isShared = lasting.set(KEY, text);
  if (isShared) forThisTab.remove(KEY);
  else forThisTab.set(KEY, text);
  return isShared;
}

export function read() {
  const files = JSON.parse(forThisTab.get(KEY) || lasting.get(KEY) || "[]");
  isInUse = files.length > 0;
  return files.map(({ name, data, time }) => ({ name, data: data && asBytes(data), time }));
}
