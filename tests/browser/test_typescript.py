"""Types generated from `gowrules schema` compile under `tsc --strict`, and ajv takes it."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import gowrules
from gowrules.games import board_game

HERE = Path(__file__).parent
NPM = shutil.which("npm")


def run(folder, *command):
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=600)
    assert done.returncode == 0, done.stdout + done.stderr


def real_game():
    """A module that gives the documents of a real game their generated types."""
    state = gowrules.new_game(seed=1)
    documents = {"View": [gowrules.view(state, "kratos")], "Action": [], "Event": []}
    documents |= {"Plan": [], "Preview": [], "Labels": [], "Refusal": []}
    while state.outcome is None:
        plan = next(gowrules.plans(state))
        sure = gowrules.preview(state, plan.actions)
        documents["Plan"].append(plan)
        documents["Preview"].append(sure)
        documents["Labels"].append(gowrules.Labels.of(sure))
        documents["Refusal"].append(gowrules.why_not(state, board_game.StepTo(zone="nowhere")))
        action = gowrules.legal_actions(state)[0]
        step = gowrules.trace(state, action)
        documents["Action"].append(action)
        documents["Event"] += step.events
        state = step.state
    documents |= {"State": [state], "Content": [state.content]}
    texts = {kind: [*map(gowrules.to_json, things[:1])] for kind, things in documents.items()}
    for kind in documents.keys() - {"State", "Content"}:
        texts[kind] += [gowrules.to_json(thing, content=False) for thing in documents[kind]]
    return "".join(
        f'import type {{ {kind}Document }} from "./types/board_game.{kind.lower()}.schema.js";\n'
        f"export const all{kind}: {kind}Document[] = [{','.join(written)}];\n"
        for kind, written in texts.items()
    )


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """A folder with the npm packages and every schema."""
    assert NPM, "npm was not found: install Node.js."
    folder = tmp_path_factory.mktemp("client")
    for name in ("package.json", "usage.ts", "strict.cjs"):
        shutil.copy(HERE / name, folder)
    run(folder, NPM, "install", "--ignore-scripts", "--no-audit", "--prefer-offline")
    run(folder, sys.executable, "-m", "gowrules", "schema", "--game", "all", "--out", "schemas")
    return folder


def test_the_generated_types_compile_and_fit_a_real_game(folder):
    (folder / "real.ts").write_text(real_game(), encoding="utf-8")
    tool = (NPM, "exec", "--no", "--")
    run(folder, *tool, "json2ts", "--input", "schemas", "--output", "types", "--no-format")
    types = sorted((folder / "types").iterdir())
    assert len(types) == len(list((folder / "schemas").iterdir())) > 0
    run(folder, *tool, "tsc", "--strict", "--noEmit", "usage.ts", "real.ts", *types)


def test_every_schema_passes_the_strict_mode_of_ajv(folder):
    run(folder, "node", "strict.cjs", *sorted((folder / "schemas").iterdir()))
