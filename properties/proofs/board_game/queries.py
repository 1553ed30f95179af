"""Lemmas on the board game's queries, which many tasks share."""

from gowrules.games.board_game.content import components as parts
from gowrules.games.board_game.content import conditions
from gowrules.games.board_game.content import effects as fx
from gowrules.games.board_game.content.keywords import (
    CardId,
    Colour,
    Group,
    Seat,
    Trigger,
    Which,
    ZoneId,
)
from gowrules.games.board_game.figures import Boss, Monster, Stage
from gowrules.games.board_game.mechanics import colours, listeners, reach, selectors, tallies
from gowrules.games.board_game.source import Source
from gowrules.games.board_game.tasks import FireRule
from properties.proofs.board_game.positions import (
    CARRIER,
    EMPTY,
    FEW_GROUPS,
    PLAIN_EFFECTS,
    SEAT,
    SEATS,
    monster,
)
from properties.proofs.domains import AnyOf, Ints, Iterables, Lookup, OneOf, Row, Tuples, exactly
from properties.proofs.model import Lemma

_SOMEWHERE = AnyOf(OneOf(None), ZoneId)
_CARDS = Tuples(CardId)
_OWN_TRIGGERS = {Trigger: OneOf(Trigger.KILL, Trigger.ENEMY_PHASE)}

LEMMAS = (
    Lemma(colours.fits, bool),
    Lemma(colours.fits_attack, bool),
    Lemma(colours.most_matched, Ints(0), arguments={"cards": _CARDS}),
    Lemma(colours.covers, bool, arguments={"cards": _CARDS}),
    Lemma(selectors.origin, _SOMEWHERE),
    Lemma(selectors.is_within, bool, arguments={"zone": ZoneId, "centre": _SOMEWHERE}),
    Lemma(
        tallies.holds,
        bool,
        bounds={
            "Not.condition": AnyOf(conditions.TokenGone),
            "All.conditions": exactly(conditions.TokenGone),
            "Any.conditions": exactly(conditions.TokenGone),
        },
    ),
    Lemma(
        tallies.total,
        Ints(),
        bounds={
            "Tally.who": OneOf(None),
            "Tally.which": OneOf(None, Which.TARGET),
            "Tally.among": OneOf(None),
            "Tally.zone": OneOf(None),
            "Tally.within": OneOf(None),
            "Tally.colour": OneOf(Colour.RED),
            "Source.hero": OneOf(0),
            "Source.enemy": OneOf("a1"),
            "Table.monsters": exactly(monster("a1")),
            "Boss.stage": OneOf(Stage.WAITING),
            "Content.solo": OneOf(True),
            "Hero.hand": EMPTY,
            "Placed.holder": OneOf("axe"),
            "Placed.card": OneOf("card_1"),
        },
    ),
    Lemma(selectors.heroes_for, SEATS),
    Lemma(
        selectors.enemies_near,
        Iterables(AnyOf(Monster, Boss)),
        arguments={"centre": _SOMEWHERE},
        bounds={**FEW_GROUPS, "OnEnemies.within": OneOf(None)},
    ),
    Lemma(
        listeners.is_cued,
        bool,
        bounds={
            **_OWN_TRIGGERS,
            "Cue.among": OneOf(None, Group.OWN, Group.MONSTERS),
            "Source.enemy": OneOf(None, "a1"),
            "Cue.by": OneOf(None, "atreus"),
        },
        arguments={"own": OneOf(None, *Group)},
    ),
    Lemma(listeners.has_uses, bool),
    Lemma(listeners.rule_source, Source, arguments={"owner": CARRIER}),
    Lemma(
        listeners.cued_skills,
        Iterables(exactly(Seat, parts.Skill)),
        bounds={**_OWN_TRIGGERS, "Hero.skills": Tuples(OneOf("skill_1"))},
    ),
    Lemma(listeners.cued_rules, Iterables(FireRule), bounds=_OWN_TRIGGERS),
    Lemma(reach.nearest_enemy, AnyOf(OneOf(None), Ints(0)), arguments={"seat": SEAT}),
    Lemma(
        reach.most_granted,
        Ints(0),
        bounds={
            **dict.fromkeys(("If.then", "If.otherwise", "Pay.then", "Pay.otherwise"), EMPTY),
            **dict.fromkeys(("Activate.steps", "EnemyAttack.then", "OnRune.effects"), EMPTY),
            "ChooseOne.branches": OneOf(((), ())),
            "Pay.cost": exactly(fx.RaiseMenace),
            "ForEach.effects": Row(fx.ExtraRange),
        },
    ),
    Lemma(
        reach.can_lose_reach,
        bool,
        bounds={**PLAIN_EFFECTS, **_OWN_TRIGGERS, "BonusCard.effects": EMPTY},
    ),
    Lemma(
        reach.can_reach,
        bool,
        arguments={"seat": Seat, "placed": _CARDS, "spare": _CARDS},
        bounds={
            **PLAIN_EFFECTS,
            "Table.monsters": Row(monster("a1")),
            "Content.rules_on": Lookup(EMPTY),
            "Boss.stage": OneOf(Stage.WAITING),
            "AttackCard.special": EMPTY,
            "Skill.effects": EMPTY,
            # It keeps ranges in a set, and a number that is hashed must be a known one.
            "AttackCard.range": OneOf(1),
            "AttackCard.requires": EMPTY,
            "BonusCard.effects": EMPTY,
            CardId: OneOf("card_1"),
            "Content.solo": OneOf(True),
        },
    ),
)
