// Keeps one whole version of the app. A new one waits until every tab of the old one has closed.
// `powergrid site` puts VERSION and FILES, with each file's size and digest, in front of this.
const PREFIX = `powergrid ${registration.scope} `;
const TYPES = { js: "text/javascript", mjs: "text/javascript", wasm: "application/wasm" };
const total = Object.values(FILES).reduce((sum, { size }) => sum + size, 0);
let fetched = 0;
let refilling = null;

async function digest(response, watchers) {
  const [reader, parts] = [response.body.getReader(), []];
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    parts.push(part.value);
    fetched += part.value.length;
    for (const watcher of watchers) watcher.postMessage(fetched / total);
  }
  const sum = await crypto.subtle.digest("SHA-256", await new Blob(parts).arrayBuffer());
  return Array.from(new Uint8Array(sum), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

async function fetchWhole(name, watchers) {
  const response = await fetch(name, { cache: "no-cache" });
  const found = await digest(response.clone(), watchers);
  // Some hosts add to a page. Any other file that differs belongs to another version.
  if (!response.ok || (name !== "index.html" && found !== FILES[name].digest)) throw new Error(name);
  const type = TYPES[name.split(".").pop()] ?? response.headers.get("Content-Type");
  const isSound = !response.redirected && response.headers.get("Content-Type")?.startsWith(type);
  return [name, isSound ? response : new Response(await response.blob(), { headers: { "Content-Type": type } })];
}

async function install() {
  const watchers = await clients.matchAll({ includeUncontrolled: true });
  const files = await Promise.all(Object.keys(FILES).map((name) => fetchWhole(name, watchers)));
  const cache = await caches.open(PREFIX + VERSION);
  await Promise.all(files.map(([name, response]) => cache.put(name, response)));
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== PREFIX + VERSION);
  await Promise.all(older.map((name) => caches.delete(name)));
  await clients.claim();
}

// Other sites of the same origin can delete this cache. It is then filled again, as soon as a file is missed.
async function answer(event) {
  const name = new URL(event.request.url).pathname.slice(new URL(registration.scope).pathname.length) || "index.html";
  const kept = await caches.match(name, { cacheName: PREFIX + VERSION, ignoreVary: true });
  if (!kept && name in FILES) {
    refilling ??= install()
      .catch(() => registration.update())
      .finally(() => (refilling = null));
    event.waitUntil(refilling);
  }
  return kept ?? fetch(event.request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => {
  if (event.request.url.startsWith(registration.scope)) event.respondWith(answer(event));
});
