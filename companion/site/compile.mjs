// Bytecode must be made by the Python that will run it. `node compile.mjs WORK` compiles WORK/sources, and lists what the app imports.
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

import compileall, pathlib, py_compile
pathlib.Path("/sources/imported.txt").write_text(" ".join(imported))
# With no time of day in the bytecode, two builds of one commit are the same.
timeless = py_compile.PycInvalidationMode.UNCHECKED_HASH
assert compileall.compile_dir("/sources", quiet=1, legacy=True, optimize=2, stripdir="/sources", invalidation_mode=timeless)
`);
process.exit();
