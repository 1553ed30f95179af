"""Every game under the state machine, on our content and on generated content."""

from pathlib import Path

import pytest
from hypothesis import strategies as st

from gowrules import load_pack
from gowrules.games import NAMES, game_named
from gowrules.games.board_game import Stage
from gowrules.games.board_game.content.effects import Effect
from gowrules.kernel.shapes import members
from properties.machines.board_content import BOARD_PACKS
from properties.machines.card_content import CARD_PACKS
from properties.machines.coverage import coverage, watching
from properties.machines.game_checks import CHECKS
from properties.machines.machine import Trial

TOLLS = load_pack(Path(__file__).with_name("tolls.toml"))
# For each game, its content, with the share of the profile's examples that is played on each.
CONTENT = {
    "board_game": [(st.none(), 0.5), (st.just(TOLLS), 0.4), (BOARD_PACKS, 1.5)],
    "card_game": [(st.none(), 0.5), (CARD_PACKS, 0.5)],
    "godtear": [(st.none(), 0.5)],
    "fateforge": [(st.none(), 0.5)],
    "gog": [(st.none(), 0.5)],
}
# A check that never applied has checked nothing.
ALWAYS = [
    "listed actions tried",
    "unlisted actions tried",
    "saves read back",
    "histories read back",
    "steps replayed under manual chance",
    "twins with another seed",
]
SECRETS = ["twins with other secrets", "secret answers compared"]
ALSO = {
    "board_game": [*SECRETS, "compound actions finished", "views rebuilt from events"],
    "card_game": ["twins with other secrets", "compound actions finished"],
    "godtear": [*SECRETS, "forms entered"],
    "fateforge": ["forms entered"],
    "gog": SECRETS,
}


def covered(game, trial, seen):
    found = {"tasks": coverage(game.handlers, seen)}
    if game.name == "board_game":
        found["effects"] = coverage(members(Effect), seen)
        found["boss_stages"] = coverage(Stage, [it for it in Stage if trial.tally[f"boss {it}"]])
        found["endings"] = coverage(("victory", "menace", "wounds"), trial.endings)
    return found


def unvisited(game, trial, seen):
    """What a run must come across, and has not yet."""
    missed = [check for check in ALWAYS + ALSO[game.name] if not trial.tally[check]]
    if game.name == "board_game":
        missed += (it for kind in covered(game, trial, seen).values() for it in kind["missed"])
    return missed


@pytest.mark.parametrize("name", NAMES)
def test_game(name, record_property):
    game, figures = game_named(name), {}
    record_property(name, figures)
    trial = Trial(
        game=name, packs=st.none(), checks=CHECKS[name], replay=Path(f"reports/failure-{name}.json")
    )
    with watching(game) as seen:
        for trial.packs, share in CONTENT[name]:
            trial.run(share)
        # Any edit of the source changes the examples, so a rare case gets some more tries.
        for seed in range(6):
            if unvisited(game, trial, seen):
                trial.run(0.5, seed)

    figures.update(
        examples=trial.tally.pop("examples"),
        steps=trial.tally.pop("steps"),
        generated_content=len(CONTENT[name]) > 1,
        invariants=list(dict.fromkeys(invariant.rule for invariant in game.invariants)),
        checks=dict(sorted(trial.tally.items())),
        endings=dict(sorted(trial.endings.items())),
        coverage=covered(game, trial, seen),
    )
    assert unvisited(game, trial, seen) == []
