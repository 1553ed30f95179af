"""Released saves and histories open, and the games in them go as they went."""

import json
from functools import cache

import pytest

import gowrules
from tests.formats.guard.aspects import ASPECTS, RECORDS, Observer, digest
from tests.formats.guard.schemas import NEWLY_REQUIRED, narrowings, schemas_of, task_names
from tests.formats.guard.store import (
    CURRENT,
    FOLDERS,
    KINDS,
    STORED,
    data_of,
    game_of,
    history_of,
    opened,
    read,
    tasks_saved,
    version_of,
)

pytestmark = pytest.mark.parametrize("folder", FOLDERS)


def test_every_task_is_in_a_save_or_among_those_that_no_save_can_hold(folder):
    unsaved = json.loads((STORED / folder / "unsaved_tasks.json").read_text())
    assert sorted([*tasks_saved(folder), *unsaved]) == sorted(
        task_names(read(folder, "schemas")["state"])
    )


def test_each_history_replays_to_its_end_and_each_save_writes_back_and_plays_on(folder):
    stored, observer = read(folder, "games"), Observer(folder)
    for game in stored["games"]:
        history = history_of(folder, game)
        end = opened(folder, "state", game["end"], game["content"])
        assert history.state == end, game["name"]
        if version_of(folder) == CURRENT:
            written = json.loads(gowrules.to_json(end))
            assert written["content"] == json.loads(stored["contents"][game["content"]])
            assert (data_of(history.start), written["data"]) == (game["start"], game["end"])
            assert [*map(observer.action, history.actions)] == game["actions"]
        if end.outcome is None:
            after = gowrules.step(end, gowrules.legal_actions(end)[0])
            assert gowrules.violations(after) == (), game["name"]


@cache
def first_differences(folder):
    """For each aspect that has changed: the first step at which it differs."""
    observer, found = Observer(folder), {}
    for number, game in enumerate(read(folder, "games")["games"]):
        stored = {it: read(folder, f"digests/{it}")[number].split() for it in ASPECTS}
        place = f"game {number} of {folder}, {game['name']}"
        try:
            steps = list(observer.steps(number))
        except gowrules.FormatError as error:
            return dict.fromkeys(ASPECTS, f"It no longer replays: {place}: {error}") | found
        for step, shown in enumerate(steps):
            for aspect in ASPECTS:
                if aspect not in found and digest(shown[aspect]) != stored[aspect][step]:
                    found[aspect] = (
                        f"The {aspect} differ in {place}, after {step} actions. "
                        f"They are: {json.dumps(shown[aspect])[:4000]}"
                    )
    return found


@cache
def upgrades_only_added_fields(folder):
    stored, present = read(folder, "schemas"), schemas_of(game_of(folder))
    changes = [it for kind in KINDS for it in narrowings(stored[kind], present[kind])]
    return all(it.endswith(NEWLY_REQUIRED) or it.startswith("document.version") for it in changes)


@pytest.mark.parametrize("aspect", ASPECTS)
def test_the_games_go_as_they_went(folder, aspect):
    if (
        aspect in RECORDS
        and version_of(folder) < CURRENT
        and not upgrades_only_added_fields(folder)
    ):
        pytest.skip("An upgrade has renamed or removed something that these digests hold.")
    if difference := first_differences(folder).get(aspect):
        pytest.fail(difference, pytrace=False)
