"""`python -m tests.docs.run_page PAGE FOLDER` runs a page's blocks in order."""

import json
import os
import subprocess
import sys
from pathlib import Path
from types import ModuleType

import tomli

from tests.docs.pages import ROOT, blocks_of, python_of


def run(page, folder):
    os.chdir(folder)
    os.environ["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    # As in a reader's own script, what the page defines is found in `__main__`.
    script = sys.modules["__main__"] = ModuleType("__main__")
    for block in blocks_of(page):
        print(f"--- {page}:{block.line}", flush=True)
        if block.file:
            Path(block.file).parent.mkdir(parents=True, exist_ok=True)
            Path(block.file).write_text(block.code, encoding="utf-8")
        if block.not_run and block.language != "sh":
            raise ValueError("Only a shell block may be left out.")
        match block.language:
            case "python":
                exec(compile(python_of([block]), ROOT / page, "exec"), vars(script))
            case "sh" if not block.not_run:
                subprocess.run(["sh", "-ec", block.code], check=True)
            case "toml":
                tomli.loads(block.code)
            case "json":
                json.loads(block.code)
            case "text" | "sh":
                pass
            case other:
                raise ValueError(f"A block is python, sh, toml, json or text, not {other!r}.")


if __name__ == "__main__":
    run(*sys.argv[1:])
