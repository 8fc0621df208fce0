// Runs the app in Pyodide. What it shows and what it writes go to the page, in the order in which they happen.
const PAGES_NEEDED = 1500;
const PATIENCE_MS = 120_000;
const inbox = [];
const awaited = new Map();
let host = null;

function stop(detail) {
  postMessage(["stopped", detail]);
  close();
}

const page = {
  tell: (news) => postMessage(["news", new TextDecoder().decode(news.toJs())]),
  keep: (name, data, time) => postMessage(["keep", { name, data: data?.toJs(), time }]),
};

function pass([kind, text]) {
  if (kind === "order") host.hear(text);
  else host.troubled(text);
}

// Gives the promise of a message that the page sends once.
function told(kind) {
  return new Promise((heard) => awaited.set(kind, heard));
}

self.onmessage = ({ data }) => {
  if (awaited.has(data[0])) awaited.get(data[0])(data[1]);
  else if (host) pass(data);
  else inbox.push(data);
};

// Pyodide only logs a failure to start, so the memory that it needs is tried first, and a start that hangs is given up.
function checkMemory() {
  try {
    new WebAssembly.Memory({ initial: PAGES_NEEDED });
  } catch (error) {
    postMessage(["stuck", error.message]);
  }
}

async function fetchUnzipped(name) {
  const stream = (await fetch(name)).body.pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).blob();
}

// The library is a line of JSON with each file's name and size, and then the files.
function unpack(library, FS, folder) {
  const made = new Set();
  let at = library.indexOf(10) + 1;
  for (const [name, size] of JSON.parse(new TextDecoder().decode(library.subarray(0, at)))) {
    const path = `${folder}/${name}`;
    const parent = path.slice(0, path.lastIndexOf("/"));
    if (!made.has(parent)) FS.mkdirTree(parent);
    made.add(parent);
    FS.writeFile(path, library.subarray(at, at + size), { canOwn: true });
    at += size;
  }
}

// Pyodide avoids wasm-gc on an iPad, where Safari crashes on it. It knows one by the page's `navigator`, of which a
// worker has only a part, and it looks as soon as it is imported. See pull request 5695 of Pyodide.
async function importPyodide() {
  for (const [name, value] of Object.entries(await told("device"))) Object.defineProperty(navigator, name, { value });
  return import("./pyodide.mjs");
}

async function start() {
  const [importing, started] = [importPyodide(), told("start")];
  checkMemory();
  const patience = setTimeout(() => postMessage(["stuck", ""]), PATIENCE_MS);
  const library = fetchUnzipped("library.bin").then((blob) => blob.arrayBuffer());
  const standard = fetchUnzipped("standard.bin");
  const { loadPyodide } = await importing;
  const pyodide = await loadPyodide({
    indexURL: new URL(".", location.href).href,
    stdLibURL: URL.createObjectURL(await standard),
    fsInit: async (FS, { sitePackages }) => unpack(new Uint8Array(await library), FS, sitePackages),
  });
  clearTimeout(patience);
  const files = await started;
  postMessage(["progress", 0.6]);
  host = pyodide.pyimport("companion.site.host").WorkerHost(page, files);
  for (const message of inbox.splice(0)) pass(message);
}

start().catch((error) => stop(error.message));
