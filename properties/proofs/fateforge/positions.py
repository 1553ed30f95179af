"""The positions, tasks and content that the Fateforge referee's proofs range over."""

from typing import Any

from gowrules.games.fateforge import actions
from gowrules.games.fateforge.content.records import (
    Card,
    CorruptionCard,
    HeroCard,
    Role,
    Scene,
    Skill,
    Zone,
)
from gowrules.games.fateforge.pieces import Figure, Hero
from gowrules.kernel.shapes import Ref
from properties.proofs.domains import OneOf, Record, Row, entries, exactly
from properties.proofs.model import Bounded

EMPTY, NONE = OneOf(()), OneOf(None)
HEROES = ("hero_a", "hero_b")
ZONES = ("west", "middle", "east")
ZONE = OneOf(*ZONES)


def figure(name: str, role: Role, **fields: Any) -> Record:
    """A figure on foot. As FF-INV-3 says of every position, only a hero may be pinned."""
    card = OneOf(name.partition("-")[0])
    fixed = {"id": OneOf(name), "card": card, "role": OneOf(role), "mount": NONE, "rider": NONE}
    by_role = {"off_map": OneOf(False)} if role is Role.HERO else {"pinned": OneOf(False)}
    return Record(Figure, **{**fixed, **by_role, **fields})


HERO = figure("hero_a", Role.HERO)
OTHER_HERO = figure("hero_b", Role.HERO)
HENCHMAN = figure("ally-1", Role.HENCHMAN, off_map=OneOf(False))
ENEMY = figure("foe-1", Role.ENEMY, off_map=OneOf(False))
STACK = (
    figure("rider-1", Role.ENEMY, mount=OneOf("steed-1")),
    figure("steed-1", Role.MOUNT, rider=OneOf("rider-1")),
)
LOOSE_MOUNT = figure("steed-2", Role.MOUNT)
FIGURES = ("hero_a", "ally-1", "foe-1", "rider-1", "steed-1", "steed-2")
CARDS = ("ally", "foe", "rider", "steed")


def _card(name: str, role: Role, mount: str | None = None) -> Record:
    return Record(Card, id=OneOf(name), role=OneOf(role), mount=OneOf(mount), colour=OneOf("white"))


def _zone(name: str, *links: str, exit: Any = NONE) -> Record:
    return Record(Zone, id=OneOf(name), links=OneOf(links), exit=exit, x=NONE, y=NONE)


_MAP = exactly(
    _zone("west", "middle"),
    _zone("middle", "west", "east"),
    _zone("east", "middle", exit=OneOf("A")),
)

DOMAINS: Bounded = {
    Ref("heroes"): OneOf(*HEROES),
    Ref("skills"): OneOf("skill"),
    Ref("corruption"): OneOf("corruption"),
}

_CONTENT: Bounded = {
    "Content.heroes": entries(HeroCard, *HEROES),
    "Content.skills": entries(Skill, "skill"),
    "Content.cards": exactly(
        _card("ally", Role.HENCHMAN),
        _card("foe", Role.ENEMY),
        _card("rider", Role.ENEMY, mount="steed"),
        _card("steed", Role.MOUNT),
    ),
    "Content.corruption": entries(CorruptionCard, "corruption", copies=OneOf(2)),
    "Content.scenes": exactly(Scene),
    "Scene.id": OneOf("scene"),
    "Scene.zones": _MAP,
    "Scene.start": OneOf("west"),
    "Scene.cards": EMPTY,
    "Scene.after": EMPTY,
    "Scene.bonus_colours": Row(OneOf("white")),
    "Placement.card": OneOf(*CARDS),
    "Placement.zone": ZONE,
    "Band.name": OneOf("band"),
    "Ability.name": OneOf("ability"),
}

_ANSWERS: Bounded = {
    actions.FigureId: OneOf(*FIGURES, "nobody"),
    **{
        f"{cls}.hero": OneOf(*HEROES, "nobody")
        for cls in ("Adjust", "GainItem", "UseItem", "EatFood", "GainCorruption", "LoseCorruption")
    },
    **{f"{cls}.skill": OneOf("skill", "none") for cls in ("BuySkill", "LearnSkill", "Cast")},
    **dict.fromkeys(
        ("Move.to", "Dash.to", "Shift.to", "Arrive.zone", "SetDoor.zone", "SetDoor.other"),
        OneOf(*ZONES, "nowhere"),
    ),
    "PlayScene.scene": OneOf("scene", "none"),
    "GainItem.item": OneOf("item"),
    "UseItem.item": OneOf("item"),
    "UseToken.token": OneOf("token"),
    "LoseCorruption.card": OneOf("corruption"),
    "Arrive.card": OneOf(*CARDS, "none"),
    "Activate.action": OneOf("band"),
    "React.reaction": OneOf("band"),
    "UseAbility.ability": OneOf("ability"),
    "AssignHenchman.player": OneOf(None, *HEROES),
    "SetOrder.order": Row(OneOf(*HEROES), OneOf(*HEROES), least=1),
}

BOUNDS: Bounded = {
    **_CONTENT,
    **_ANSWERS,
    "Table.heroes": entries(Hero, *HEROES),
    "Table.order": OneOf(HEROES),
    "Table.turn": OneOf(None, "hero_a"),
    "Table.scene": Scene,
    "Table.zones": _MAP,
    "Table.figures": exactly(HERO, HENCHMAN, ENEMY, *STACK, LOOSE_MOUNT),
    "Table.placed": OneOf((*CARDS, "steed")),
    "Table.fallen": OneOf(("foe",)),
    "Table.escaped": EMPTY,
    "Table.spell": NONE,
    "Table.spell_token": NONE,
    "Hero.items": Row(OneOf("item")),
    "Hero.new_items": EMPTY,
    "Hero.new_corruption": EMPTY,
    "Figure.zone": OneOf("middle", "east"),
    "Figure.began": NONE,
    "Figure.controller": NONE,
    "Zone.tokens": Row(OneOf("token")),
    "Played.scene": OneOf("scene", "other"),
    "Act.figure": actions.FigureId,
    "Activation.figure": actions.FigureId,
    "Activation.began": OneOf("west"),
    "Activation.came_from": NONE,
    "Activation.aimed": NONE,
    "Spell.targets": Row(actions.FigureId),
    "Spell.due": Row(actions.FigureId),
}

IN_WORDS = (
    "Fate tokens, awards, replays and pins are symbolic in every proof, and other numbers in "
    "most. The party has 2 heroes. The map is 3 zones in a row, with a hero, a henchman, an enemy "
    "on foot, a stack and a loose mount, and the second hero too where heroes move, Exit or are "
    "pinned. Most other lists have at most 1 item. Some proofs fix further fields or have fewer "
    "figures, which the report lists."
)
