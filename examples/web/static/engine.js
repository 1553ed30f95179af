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
  let uploads = 0;

  return {
    call: (method, ...args) => JSON.parse(table.call(method, JSON.stringify(args))),

    // Copies files to where Python can read them, and gives their folder.
    async upload(files) {
      const folder = `/tmp/pack-${++uploads}`;
      python.FS.mkdir(folder);
      for (const file of files) {
        python.FS.writeFile(`${folder}/${file.name}`, new Uint8Array(await file.arrayBuffer()));
      }
      return folder;
    },
  };
}
