"""Types generated from `gowrules schema` compile under `tsc --strict`."""

import shutil
import subprocess
import sys
from pathlib import Path

import gowrules

HERE = Path(__file__).parent


def run(folder, *command):
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=600)
    assert done.returncode == 0, done.stdout + done.stderr


def real_game():
    """A module that gives the documents of a real game their generated types."""
    state = gowrules.new_game(seed=1)
    documents = {"View": [gowrules.view(state, "kratos")], "Action": [], "Event": []}
    while state.outcome is None:
        action = gowrules.legal_actions(state)[0]
        step = gowrules.trace(state, action)
        documents["Action"].append(action)
        documents["Event"] += step.events
        state = step.state
    documents["State"] = [state]
    return "".join(
        f'import type {{ {kind}Document }} from "./types/board_game.{kind.lower()}.schema.js";\n'
        f"export const all{kind}: {kind}Document[] = [{','.join(map(gowrules.to_json, things))}];\n"
        for kind, things in documents.items()
    )


def test_the_generated_types_compile_and_fit_a_real_game(tmp_path):
    npm = shutil.which("npm")
    assert npm, "npm was not found: install Node.js."
    for name in ("package.json", "usage.ts"):
        shutil.copy(HERE / name, tmp_path)
    (tmp_path / "real.ts").write_text(real_game(), encoding="utf-8")
    run(tmp_path, npm, "install", "--ignore-scripts", "--no-audit", "--prefer-offline")
    run(tmp_path, sys.executable, "-m", "gowrules", "schema", "--game", "all", "--out", "schemas")
    tool = (npm, "exec", "--no", "--")
    run(tmp_path, *tool, "json2ts", "--input", "schemas", "--output", "types", "--no-format")
    types = sorted((tmp_path / "types").iterdir())
    assert len(types) == len(list((tmp_path / "schemas").iterdir())) > 0
    run(tmp_path, *tool, "tsc", "--strict", "--noEmit", "usage.ts", "real.ts", *types)
