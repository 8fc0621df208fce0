// Runs the app in Pyodide. Nothing that it paints leaves here until what it has written is durable.
import { loadPyodide } from "./pyodide.mjs";
import { openShelf } from "./shelf.js";

const RETRY_MS = 2000;
// Long enough for the app to paint its warning over the move.
const WARNING_MS = 400;

const unwritten = new Map();
const [inbox, outbox] = [[], []];
let host = null;
let shelf = null;
let isHeld = false;
let retry = null;

function end(state, detail = "") {
  postMessage(["ended", state, detail]);
  close();
  return new Promise(() => {});
}

function post(message) {
  if (isHeld) outbox.push(message);
  else postMessage(message);
}

async function writeAll() {
  clearTimeout(retry);
  while (unwritten.size) {
    let changes = [];
    try {
      await shelf.write(() => (changes = [...unwritten.values()]));
    } catch (error) {
      if (host.set_trouble(error.name === "QuotaExceededError" ? "full" : error.message)) {
        await new Promise((done) => setTimeout(done, WARNING_MS));
      }
      retry = setTimeout(hold, RETRY_MS);
      break;
    }
    for (const file of changes) if (unwritten.get(file.name) === file) unwritten.delete(file.name);
    host.set_trouble("");
  }
  isHeld = false;
  for (const message of outbox.splice(0)) postMessage(message);
}

function hold() {
  if (isHeld) return;
  isHeld = true;
  writeAll();
}

const page = {
  paint: (text) => post(new TextEncoder().encode(text)),
  tell: (url) => post(["open_url", { url }]),
  stopped: (detail) => end("stopped", detail),
  keep(name, data, time) {
    unwritten.set(name, { name, data: data?.toJs(), time });
    hold();
  },
};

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
    FS.writeFile(path, library.subarray(at, (at += size)), { canOwn: true });
  }
}

async function start() {
  const started = new Promise((go) => {
    onmessage = ({ data }) => {
      if (data[0] === "start") go(data[1]);
      else if (host) host.hear(JSON.stringify(data));
      else inbox.push(data);
    };
  });
  const library = fetchUnzipped("library.bin").then((blob) => blob.arrayBuffer());
  const opening = openShelf(() => end("elsewhere"));
  const pyodide = await loadPyodide({
    indexURL: new URL(".", location).href,
    stdLibURL: URL.createObjectURL(await fetchUnzipped("standard.bin")),
    fsInit: async (FS, { sitePackages }) => unpack(new Uint8Array(await library), FS, sitePackages),
  });
  const { game, width, height, languages } = await started;
  postMessage(["progress", 0.6]);
  shelf = await opening;
  host = pyodide.pyimport("companion.site.host").Host(page, shelf.files, game, width, height, languages);
  for (const message of inbox.splice(0)) host.hear(JSON.stringify(message));
}

start().catch((error) => end("stopped", error.message));
