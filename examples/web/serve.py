"""Build the web example, and serve it on this computer only."""

import argparse
import json
import shutil
import subprocess
import sys
import tempfile
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

HERE = Path(__file__).resolve().parent
PROJECT = HERE.parents[1]
# The engine's dependencies, but for rich, which only the terminal needs. All are pure Python.
LIBRARIES = ("attrs", "typing-extensions", "tomli")


class Handler(SimpleHTTPRequestHandler):
    """Serves modules and WebAssembly with their proper types on every system, never stale."""

    extensions_map = {  # noqa: RUF012
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".wasm": "application/wasm",
    }

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_request(self, code: int | str = "-", size: int | str = "-") -> None:
        """Only errors are worth a line."""


def run(purpose: str, *command: str | Path) -> None:
    """Run a build step, and stop with its output if it fails."""
    print(f"{purpose}...", flush=True)
    done = subprocess.run(command, cwd=HERE, capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"{done.stdout}{done.stderr}\n{purpose} failed.")


def build(site: Path) -> None:
    """Put the page, Pyodide and the wheels in a folder that any static host can serve."""
    npm = shutil.which("npm")
    if npm is None:
        sys.exit("npm was not found. It fetches Pyodide: install Node.js (https://nodejs.org).")
    run("Fetching Pyodide", npm, "install", "--no-package-lock", "--ignore-scripts", "--no-audit")
    with tempfile.TemporaryDirectory() as scratch:
        python = Path(scratch)
        pip = (sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", python)
        pure = ("--no-binary", "tomli")  # Its ready-made wheels are compiled for this computer.
        run("Building the wheels with pip", *pip, *pure, PROJECT, *LIBRARIES)
        shutil.make_archive(str(python / "client"), "zip", HERE, "client")
        archives = sorted(archive.name for archive in python.iterdir())
        (python / "index.json").write_text(json.dumps(archives), encoding="utf-8")
        shutil.copytree(HERE / "static", site, dirs_exist_ok=True)
        shutil.copytree(HERE / "node_modules" / "pyodide", site / "pyodide", dirs_exist_ok=True)
        shutil.copytree(python, site / "python", dirs_exist_ok=True)


def main() -> None:
    """Build, then serve until interrupted."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--port", type=int, default=8000, help="0 picks a free one (default: 8000)")
    parser.add_argument("--out", type=Path, default=HERE / "build", help="the folder to build in")
    arguments = parser.parse_args()
    handler = partial(Handler, directory=arguments.out)
    try:
        server = ThreadingHTTPServer(("127.0.0.1", arguments.port), handler)
    except (OSError, OverflowError) as error:
        sys.exit(f"Cannot listen on port {arguments.port}: {error}. Pick another with --port.")
    with server, suppress(KeyboardInterrupt):
        try:
            build(arguments.out)
        except OSError as error:
            sys.exit(f"Cannot build in {arguments.out}: {error}.")
        print(f"Play at http://127.0.0.1:{server.server_port}/ (Ctrl+C stops)", flush=True)
        server.serve_forever()


if __name__ == "__main__":
    main()
