// Starts Python in the page, and gives a way to call the `Table` in client/table.py.

import { loadPyodide } from "./pyodide/pyodide.mjs";

async function download(path) {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path}: ${response.status} ${response.statusText}`);
  return response;
}

export async function startEngine() {
  const python = await loadPyodide();
  const extractDir = python.runPython("import site; site.getsitepackages()[0]");
  for (const name of await (await download("python/index.json")).json()) {
    const archive = await (await download(`python/${name}`)).arrayBuffer();
    python.unpackArchive(archive, "zip", { extractDir });
  }
  const table = python.pyimport("client.table").Table();
  const call = (method, ...args) => JSON.parse(table.call(method, JSON.stringify(args)));
  let folders = 0;

  // Copies files, as pairs of a name and its text or bytes, to where Python can read them.
  function folderOf(files) {
    const folder = `/tmp/files-${++folders}`;
    python.FS.mkdir(folder);
    for (const [name, content] of files) python.FS.writeFile(`${folder}/${name}`, content);
    return folder;
  }

  return {
    call,
    usePack: (game, files) => call("use_pack", game, files.length ? folderOf(files) : null),
    open: (save) => call("open", `${folderOf([["save", save]])}/save`),
    setHurry: (hurry) => (table.hurry = hurry),
  };
}
