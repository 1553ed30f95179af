"""The built-in pack: the box's counts, the rulebook's figures, and the whole vocabulary in use."""

from collections import Counter
from enum import EnumType
from typing import get_args

import attrs
import pytest

from gowrules.formats.packs import builtin_pack, pack_from_toml
from gowrules.games.board_game.content import effects as fx
from gowrules.games.board_game.content import keywords
from gowrules.games.board_game.content.components import Rule
from gowrules.games.board_game.content.conditions import Condition
from gowrules.games.board_game.content.map import BARRED, UNREACHABLE
from gowrules.games.board_game.content.packs import BoardGamePack

PACK = builtin_pack("board_game", BoardGamePack)
DASHBOARDS = [*PACK.heroes, *(hero.solo for hero in PACK.heroes if hero.solo)]
RAGE_EFFECTS = [effect for side in DASHBOARDS for effect in side.rage_effects]
WORD_SETS = [words for words in vars(keywords).values() if isinstance(words, EnumType)]
TOKENS = [token for scenario in PACK.scenarios for token in scenario.tokens]


def parts(thing):
    """A thing and everything inside it."""
    yield thing
    if attrs.has(type(thing)):
        thing = attrs.astuple(thing, recurse=False)
    if isinstance(thing, tuple | list):
        for part in thing:
            yield from parts(part)


def kinds_in(thing):
    return {type(part) for part in parts(thing)}


def copies(entries):
    return sum(entry.copies for entry in entries)


def by_id(entries):
    return {entry.id: entry for entry in entries}


def test_the_pack_is_labelled_as_ours():
    assert "not the publisher's" in PACK.credit


def test_the_counts_are_those_of_the_box():
    assert copies(card for card in PACK.cards if card.scenario is None) == 47
    assert copies(card for card in PACK.cards if card.scenario is not None) == 18
    assert copies(PACK.behaviors) >= 46
    assert copies(PACK.modifiers) == 6
    assert copies(PACK.reward_die) == copies(PACK.synergy_die) == 6
    assert copies(PACK.chests) == 5
    assert (len(PACK.monsters), len(PACK.bosses), len(PACK.scenarios)) == (9, 5, 8)


def test_each_boss_has_its_own_use_for_the_5_boss_tokens():
    used = []
    for boss in PACK.bosses:
        texts = [boss, *(card for card in PACK.behaviors if card.owner == boss.id)]
        (marker,) = {part.marker for part in parts(texts) if hasattr(part, "marker")}
        used.append(by_id(PACK.markers)[marker])
    assert [marker.copies for marker in used] == [5] * 5
    assert used == [marker for marker in PACK.markers if marker.scenario is None]


@pytest.mark.parametrize("scenario", PACK.scenarios, ids=lambda scenario: scenario.id)
def test_a_scenario_gives_out_each_of_its_own_cards(scenario):
    """BG-R-44."""
    moves = [part for part in parts(scenario) if isinstance(part, fx.MoveCards)]
    own = [card.id for card in PACK.cards if card.scenario == scenario.id]
    assert sorted(move.card for move in moves if move.out_of == "aside") == sorted(own)
    assert bool(own) is (scenario.number > 1)


@pytest.mark.parametrize("hero", ["kratos", "atreus"])
def test_each_hero_has_15_attack_cards_and_4_trees(hero):
    """BG-SETUP-3, BG-SETUP-4."""
    attacks = [card for card in PACK.attacks if card.owner == hero and not card.solo]
    trees = [tree.id for tree in PACK.trees if tree.owner == hero]
    assert (len(attacks), sum(card.starting for card in attacks)) == (15, 3)
    assert len(trees) == 4
    assert {skill.tree for skill in PACK.skills} >= set(trees)


def test_the_solo_sides():
    """BG-SOLO-2, BG-SOLO-3, BG-SOLO-4, BG-SOLO-13."""
    assert by_id(PACK.heroes)["kratos"].solo.hand_limit == 4
    assert [card.owner for card in PACK.attacks if card.solo] == ["kratos"] * 3
    assert [ability.locked for ability in PACK.abilities] == [False, False, False, True]
    assert [quest.name for quest in PACK.quests if not quest.solo] == ["Father and Son"]


def test_every_enemy_has_its_behavior_cards():
    """BG-BOSS-3."""
    owned = Counter(card.owner for card in PACK.behaviors for _ in range(card.copies))
    assert {owned[boss.id] for boss in PACK.bosses} == {2}
    assert {owned[monster.id] for monster in PACK.monsters} == {3}


def test_the_figures_that_the_rulebook_prints():
    """BG-EX-1, BG-EX-2, BG-EX-3, BG-EX-4, BG-EX-5."""
    monsters, cards = by_id(PACK.monsters), by_id(PACK.cards)
    blow, bash = by_id(PACK.attacks)["furious_blow"], by_id(PACK.attacks)["shield_bash"]
    assert (monsters["raiders"].starting, monsters["wolves"].starting) == (3, 2)
    assert (blow.colours, blow.passive, blow.requires) == (("red",), (fx.GainRage(),), ("red",) * 2)
    assert bash.colours == bash.requires == ("red", "yellow")
    assert (cards["red_1"].colours, cards["red_1"].power) == (("red",), 1)
    assert (cards["blue_1"].colours, cards["blue_1"].power) == (("blue",), 1)
    assert cards["blue_1"].effects == (fx.Heal(amount=1),)
    assert cards["red_yellow_1"].colours == ("red", "yellow")
    assert [hero.hand_limit for hero in PACK.heroes] == [3, 3]


def test_every_effect_combinator_and_condition_is_in_use():
    vocabulary = {*get_args(fx.Effect), *get_args(Condition)}
    assert vocabulary - kinds_in(PACK) == {fx.Manual}


@pytest.mark.parametrize("words", WORD_SETS)
def test_every_trigger_selector_and_keyword_is_in_use(words):
    assert {part for part in parts(PACK) if type(part) is words} == set(words)


def test_no_two_things_share_an_id():
    ids = Counter(part.id for part in parts(PACK) if hasattr(part, "id"))
    ids.update(set(PACK.ids("zones")))
    assert [name for name, count in ids.items() if count > 1] == []


def test_the_scenarios_differ_in_map_and_objective():
    """BG-SETUP-5."""
    assert [scenario.number for scenario in PACK.scenarios] == [1, 2, 3, 4, 5, 6, 7, 8]
    assert len({by_id(PACK.maps)[scenario.map].tiles for scenario in PACK.scenarios}) == 8
    assert len({scenario.objective for scenario in PACK.scenarios}) == 8


@pytest.mark.parametrize("board", PACK.maps, ids=lambda board: board.id)
def test_maps_are_walkable_and_made_of_tiles_like_the_box_has(board):
    """BG-MAP-1, BG-MAP-3."""
    tiles = [{word for _, word in tile.cells()} for tile in board.tiles]
    # Six Zones, or five and a red area.
    assert {len(words) for words in tiles} == {6}
    assert sum(len(words - {BARRED}) for words in tiles) == len(board.zones)
    assert board.hindrances
    assert all(b in board.neighbours(a) for a, b in board.hindrances)
    assert UNREACHABLE not in board.walking_distances[board.zones[0]].values()


def test_nothing_repeatable_can_prolong_a_hero_phase():
    """BG-INV-16."""
    repeatable = [
        [card.special for card in PACK.cards],
        [token for token in TOKENS if token.reusable or token.kind == "tile"],
        [monster.interaction for monster in PACK.monsters],
        [RAGE_EFFECTS, PACK.reward_die, PACK.synergy_die, PACK.abilities],
    ]
    assert not kinds_in(repeatable) & {fx.DrawCards, fx.Spawn}
    assert not kinds_in(RAGE_EFFECTS) & {fx.GainRage, fx.GainSynergy}
    for rule in (part for part in parts(PACK) if isinstance(part, Rule)):
        loops = rule.when in ("kill", "block", "interact") and kinds_in(rule) & {
            fx.Damage,
            fx.DrawCards,
            fx.Spawn,
        }
        assert rule.uses or not (loops or rule.when == "turn"), rule


@pytest.mark.parametrize("scenario", PACK.scenarios, ids=lambda scenario: scenario.id)
def test_each_scenario_raises_menace_on_every_rune(scenario):
    """BG-INV-17."""
    first = [card.effects[0] for card in PACK.behaviors if card.owner == scenario.id]
    assert {type(effect) for effect in first} == {fx.RaiseMenace}


def extended(text):
    return pack_from_toml(f'extends = "builtin"\n{text}', BoardGamePack)


def test_a_pack_that_replaces_the_bonus_cards_keeps_the_scenarios_own():
    chop = 'cards.chop = { name = "Chop", copies = 30, colours = ["red", "blue", "yellow"] }'
    own = 'cards.cull_snare = { name = "Mine", scenario = "the_cull" }'
    cards = by_id(extended(f'replaces = ["cards"]\n{chop}\n{own}').cards)
    assert set(cards) == {"chop", *(card.id for card in PACK.cards if card.scenario)}
    assert cards["cull_snare"].special == ()


@pytest.mark.parametrize("scenario", [scenario.id for scenario in PACK.scenarios])
def test_a_scenario_that_is_removed_takes_its_cards_and_markers_with_it(scenario):
    gone = [f"behaviors.{card.id}" for card in PACK.behaviors if card.owner == scenario]
    pack = extended("\n".join(f"{it}.remove = true" for it in (f"scenarios.{scenario}", *gone)))
    assert pack.cards == tuple(card for card in PACK.cards if card.scenario != scenario)
    assert pack.markers == tuple(kind for kind in PACK.markers if kind.scenario != scenario)
