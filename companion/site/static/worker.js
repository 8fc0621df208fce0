// Runs the app in Pyodide. What it paints and what it writes go to the page, in the order in which they happen.
import { loadPyodide } from "./pyodide.mjs";

const PAGES_NEEDED = 1500;
const PATIENCE_MS = 120_000;
const inbox = [];
let host = null;

function stop(detail) {
  postMessage(["stopped", detail]);
  close();
}

const page = {
  tell: (news) => postMessage(["news", new TextDecoder().decode(news.toJs())]),
  keep: (name, data, time) => postMessage(["keep", { name, data: data?.toJs(), time }]),
  stopped: stop,
};

function pass([kind, text]) {
  if (kind === "order") host.hear(text);
  else host.troubled(text);
}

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
  let at = library.indexOf(10) + 1;
  for (const [name, size] of JSON.parse(new TextDecoder().decode(library.subarray(0, at)))) {
    const path = `${folder}/${name}`;
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, library.subarray(at, at + size), { canOwn: true });
    at += size;
  }
}

async function start() {
  const started = new Promise((go) => {
    self.onmessage = ({ data }) => {
      if (data[0] === "start") go(data[1]);
      else if (host) pass(data);
      else inbox.push(data);
    };
  });
  checkMemory();
  const patience = setTimeout(() => postMessage(["stuck", ""]), PATIENCE_MS);
  const library = fetchUnzipped("library.bin").then((blob) => blob.arrayBuffer());
  const pyodide = await loadPyodide({
    indexURL: new URL(".", location.href).href,
    stdLibURL: URL.createObjectURL(await fetchUnzipped("standard.bin")),
    fsInit: async (FS, { sitePackages }) => unpack(new Uint8Array(await library), FS, sitePackages),
  });
  clearTimeout(patience);
  const { files, game } = await started;
  postMessage(["progress", 0.6]);
  host = pyodide.pyimport("companion.site.host").Host(page, files, game);
  for (const message of inbox.splice(0)) pass(message);
}

start().catch((error) => stop(error.message));
