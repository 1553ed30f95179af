"""Setting up, and playing solo."""

import pytest

import gowrules
from gowrules.games import card_game as cg
from gowrules.games.card_game.content import effects as fx
from gowrules.games.card_game.content.cards import Ability, Power
from tests.games.card_game.helpers import (
    Play,
    hero,
    position,
)


def test_heroes_start_fresh():
    """CG-SETUP-1 CG-SETUP-2 CG-SETUP-3 CG-SETUP-4"""
    state = cg.new_game(seed=1, players=["freya", "kratos"])
    assert state.players == ("freya", "kratos")
    seen = gowrules.view(state, None)
    assert [(h.deck, h.hand, h.rage, h.tokens) for h in seen.heroes] == [
        (14, (), 0, 2),
        (14, (), 0, 0),
    ]
    assert "arrow" not in seen.content.card


@pytest.mark.parametrize(
    "players", [0, 5, True, "kratos", [], ["kratos", "kratos"], ["thor"], ["freya"], ["mimir"]]
)
def test_a_team_that_cannot_play_is_refused(players):
    """CG-SETUP-1 CG-SOLO-1"""
    with pytest.raises(gowrules.SetupError):
        cg.new_game(seed=1, players=players)


def test_quests_and_bosses_are_dealt_then_the_first_scene_is_built():
    """CG-SETUP-5 CG-SETUP-6 CG-SETUP-7 CG-SETUP-8 CG-SETUP-9"""
    game = Play(cg.new_game(manual_chance=True))
    dealt = ["wolf_pass", "barrow_gate", "fen_of_fumes", "cave_wyrm", "rime_giant", "hollow_king"]
    for name, left in zip(dealt, [6, 5, 4, 4, 3, 2], strict=True):
        assert len(game.offers(cg.Deal)) == left
        game.do(cg.Deal(quest=name))
    seen = game.view
    assert (seen.quest, list(seen.quests + seen.bosses)) == ("wolf_pass", dealt)
    assert [c.position for c in seen.scene[3:5]] == ["top_4", "bottom_1"]
    assert game["bottom_2"].face.name == "She-Wolf"
    assert seen.upgrade_deck == 88
    assert [seen.supply.count(name) for name in ("stun", "poison", "crystal")] == [10, 10, 10]


def test_placement_starts_with_the_leader():
    """CG-SETUP-10 CG-SETUP-11 CG-R-5"""
    game = Play(cg.new_game(seed=1, players=3, leader="atreus"))
    assert game.asks == ("placement", "atreus")
    game.do(cg.Move(standee="atreus", column=2), cg.Move(standee="freya", column=2))
    assert game.places == {"kratos": None, "atreus": (2, "back"), "freya": (2, "front")}
    assert game.refusal(cg.Move(standee="kratos", column=2)) == "column_full"
    assert [move.column for move in game.offers(cg.Move)] == [1, 3, 4]


def test_a_lone_player_has_the_solo_side_and_the_companions():
    """CG-SOLO-1 CG-SOLO-2 CG-SOLO-3 CG-R-29"""
    alone, team = (gowrules.view(cg.new_game(seed=1, players=n), None) for n in (1, 2))
    assert [hero.id for hero in alone.heroes] == ["kratos"]
    assert alone.heroes[0].health == alone.content.heroes[0].solo.health != team.heroes[0].health
    abilities = [(one.companion, len(one.options)) for one in alone.content.abilities]
    assert abilities == [("Atreus", 2), ("Atreus", 2), ("Mimir", 2), ("Mimir", 2)]
    assert team.content.abilities == ()


def test_either_option_spends_an_ability_until_rage_refreshes_it():
    """CG-SOLO-4 CG-SOLO-5 CG-R-29"""
    options = tuple(Power(name="Gift", effects=(fx.GainTokens(amount=n),)) for n in (1, 2))
    abilities = tuple(Ability(id=name, companion="Pal", options=options) for name in ("p", "q"))
    refresh = Power(name="Rally", effects=(fx.Refresh(),))
    game = position(hero(rage=4, ability=refresh), abilities=abilities)
    game.do(cg.UseAbility(ability="p", option=1))
    assert game["a"].tokens == 2
    assert game.refusal(cg.UseAbility(ability="p", option=0)) == "ability_spent"
    game.do(cg.UseAbility(ability="q"), cg.UseRage(player="a"), cg.RefreshAbility(ability="q"))
    assert game.view.spent == ("p",)
    game.end().do(cg.UseAbility(ability="q"))
    assert (game["a"].tokens, game["a"].rage) == (4, 0)


def test_ready_abilities_are_named_as_their_actions_are():
    options = tuple(Power(name=name, effects=()) for name in ("Left", "Right"))
    game = position(hero(), abilities=(Ability(id="p", companion="Pal", options=options),))
    assert "ready: Pal's Left or Right" in str(game.state)
    assert "ready: none" in str(game.do(cg.UseAbility(ability="p")).state)
