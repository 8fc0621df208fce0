// `node compile.mjs WORK` compiles WORK/sources, and lists what the app imports.
import { pathToFileURL } from "node:url";

process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});

const work = process.argv[2];
const { loadPyodide } = await import(pathToFileURL(`${work}/package/pyodide.mjs`));
const pyodide = await loadPyodide({
  env: { PYTHONNODEBUGRANGES: "1", PYTHONDONTWRITEBYTECODE: "1", PYTHONHASHSEED: "0" },
});
pyodide.mountNodeFS("/sources", `${work}/sources`);
await pyodide.runPythonAsync(`
import sys
sys.path.append("/sources/library")
from companion.site.rehearsal import rehearse
imported = rehearse()

import pathlib
from companion.site.bytecode import compile_sources
pathlib.Path("/sources/imported.txt").write_text(" ".join(imported))
compile_sources(pathlib.Path("/sources"))
`);
process.exit();
