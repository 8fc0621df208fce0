// Runs the app in Pyodide. What it paints and what it writes go to the page, in the order in which they happen.
import { loadPyodide } from "./pyodide.mjs";

const inbox = [];
let host = null;

function stop(detail) {
  postMessage(["stopped", detail]);
  close();
}

const page = {
  paint: (text) => postMessage(text.toJs()),
  tell: (address) => postMessage(["open_url", { url: new TextDecoder().decode(address.toJs()) }]),
  keep: (name, data, time) => postMessage(["keep", { name, data: data?.toJs(), time }]),
  stopped: stop,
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
  const pyodide = await loadPyodide({
    indexURL: new URL(".", location).href,
    stdLibURL: URL.createObjectURL(await fetchUnzipped("standard.bin")),
    fsInit: async (FS, { sitePackages }) => unpack(new Uint8Array(await library), FS, sitePackages),
  });
  const { files, game, width, height, languages } = await started;
  postMessage(["progress", 0.6]);
  host = pyodide.pyimport("companion.site.host").Host(page, files, game, width, height, languages);
  for (const message of inbox.splice(0)) host.hear(JSON.stringify(message));
}

start().catch((error) => stop(error.message));
