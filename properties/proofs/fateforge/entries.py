"""The proof of each entry of each of the Fateforge referee's menus."""

from collections.abc import Iterator

from gowrules.games.fateforge import actions as act
from gowrules.games.fateforge import events, tasks
from gowrules.games.fateforge.mechanics.entries.party_facts import PARTY_FACTS
from gowrules.games.fateforge.mechanics.entries.scene_facts import SCENE_FACTS
from gowrules.games.fateforge.mechanics.questions import AnyEntry, Menu
from gowrules.games.fateforge.pieces import Phase, Spell, SpellToken
from gowrules.games.fateforge.rules import GAME
from gowrules.kernel.records import tag_of
from properties.proofs.domains import OneOf, Row, exactly
from properties.proofs.fateforge import menus
from properties.proofs.fateforge.positions import (
    EMPTY,
    ENEMY,
    FIGURES,
    HENCHMAN,
    HERO,
    HEROES,
    LOOSE_MOUNT,
    NONE,
    OTHER_HERO,
    STACK,
)
from properties.proofs.model import Bounded, Proof
from properties.proofs.transitions import OTHERWISE

_DOES: dict[type, tuple[type | str, ...]] = {
    act.BuySkill: (events.SkillGained,),
    act.FinishShopping: (events.ShoppingEnded,),
    act.BuyFood: ("bag",),
    act.LearnSkill: (events.SkillGained,),
    act.AwardFate: ("fate", "awards"),
    act.PlayScene: (tasks.SetUpScene,),
    act.EnterScene: (tasks.SetUpScene,),
    act.EndScene: ("figures", tasks.OfferReplay, tasks.StartStory),
    act.Replay: ("fate", "replays"),
    act.GiveUp: ("outcome",),
    act.WinCampaign: ("outcome",),
    act.Adjust: (events.HeroChanged,),
    act.Loot: ("bag",),
    act.GainItem: (events.ItemGained,),
    act.UseItem: (events.ItemLost,),
    act.EatFood: ("bag",),
    act.GainCorruption: (tasks.DrawCorruption,),
    act.LoseCorruption: ("corruption_deck",),
    act.KeepSpell: (events.SpellKept,),
    act.DropSpell: (events.SpellEnded,),
    act.SetOrder: ("order",),
    act.AssignHenchman: ("controller",),
    act.StartActions: (tasks.StartTurn,),
    act.EndTurn: (),
    act.NextRound: (tasks.StartRound,),
    act.Move: ("zone",),
    act.Dash: ("zone", events.Dashed),
    act.ClearPin: ("pinned",),
    act.Exit: (events.Exited,),
    act.Attack: (events.Damaged, events.Unhorsed),
    act.Cast: (events.SpellCast,),
    act.RepeatSpell: (events.SpellRepeated,),
    act.Activate: (tasks.Act,),
    act.React: (tasks.Act,),
    act.UseAbility: (events.AbilityUsed,),
    act.Hit: (events.Defeated,),
    act.Allot: (events.HeroChanged,),
    act.Net: ("pinned",),
    act.Skip: (),
    act.Damage: (events.HeroChanged, events.Unhorsed),
    act.Heal: ("cubes",),
    act.Shift: ("zone", events.NothingHappened),
    act.MoveAtRandom: (tasks.Act,),
    act.Pin: ("pinned", events.NothingHappened),
    act.Arrive: (events.FigurePlaced,),
    act.Withdraw: (events.Escaped,),
    act.SetDoor: ("zones",),
    act.UseToken: ("zones",),
}

_ONE_ZONE = {"Figure.zone": OneOf("east")}
_SPELL = {"Table.spell": Spell | None, "Spell.caster": OneOf("hero_a")}
_STILL = {"Table.activation": NONE}
_TWO_HEROES = {
    "Table.figures": exactly(HERO, OTHER_HERO, HENCHMAN, ENEMY, *STACK, LOOSE_MOUNT),
    act.FigureId: OneOf(*FIGURES, "hero_b", "nobody"),
}
_FIXED_ENERGY = {"HeroCard.energy": OneOf(2), "Hero.energy": OneOf(1)}
_GOLD_ONLY = {"Bag.gems": OneOf(0), "Bag.food": OneOf(0)}

_BY_ACTION: dict[type, Bounded] = {
    act.Replay: {**_FIXED_ENERGY, **_GOLD_ONLY, "Hero.items": EMPTY},
    act.EnterScene: {
        "Scene.text": OneOf(""),
        "Scene.name": OneOf("Scene"),
        "Zone.tokens": EMPTY,
        "Placement.zone": OneOf("east"),
    },
    act.Adjust: {"Adjust.hero": OneOf("hero_a")},
    act.EatFood: {"EatFood.hero": OneOf("hero_a"), "Bag.gems": OneOf(0), "Bag.gold": OneOf(0)},
    act.Loot: {
        "Loot.by": OneOf(None, "ally-1"),
        "Loot.gems": OneOf(0),
        "Loot.food": OneOf(0),
        **_GOLD_ONLY,
    },
    act.Exit: {
        **_TWO_HEROES,
        "Table.phase": OneOf(Phase.HEROES, Phase.HENCHMEN),
        "Table.turn": OneOf("hero_a"),
    },
    act.Move: _TWO_HEROES,
    act.ClearPin: _TWO_HEROES,
    act.Pin: _TWO_HEROES,
    act.Net: {
        "Table.figures": exactly(HERO, OTHER_HERO, ENEMY, *STACK),
        act.FigureId: OneOf(*HEROES, "foe-1"),
        "Activation.figure": OneOf("foe-1", "rider-1"),
    },
    act.Dash: _STILL,
    act.LearnSkill: _GOLD_ONLY,
    act.FinishShopping: _GOLD_ONLY,
    act.KeepSpell: {"Spell.targets": EMPTY, "Spell.due": EMPTY},
    act.Attack: _ONE_ZONE,
    act.Damage: _ONE_ZONE,
    act.Shift: {**_STILL, **_TWO_HEROES},
    act.Cast: {
        **_ONE_ZONE,
        "Cast.on": OneOf("east", "hero_a", "steed-1"),
        "Cast.targets": Row(OneOf("foe-1")),
        "Skill.owner": OneOf("hero_a"),
    },
    act.RepeatSpell: {**_SPELL, "Table.spell_token": SpellToken},
    act.Allot: {
        **_ONE_ZONE,
        "Table.figures": exactly(HERO, OTHER_HERO, ENEMY),
        "Activation.figure": OneOf("foe-1"),
        "Allot.heroes": OneOf(HEROES),
        "HeroCard.health": OneOf(9),
        "Hero.health": OneOf(5),
    },
}
_BY_TASK: dict[type, Bounded] = {
    tasks.Upkeep: _SPELL,
    tasks.SpellHits: {**_SPELL, **_ONE_ZONE, "Spell.targets": EMPTY},
    tasks.Approach: {"Activation.figure": OneOf("rider-1")},
    tasks.HenchmanStrike: {
        **_ONE_ZONE,
        "Activation.figure": OneOf("ally-1"),
        "Table.figures": exactly(HERO, HENCHMAN, *STACK),
    },
    tasks.EnemyStrike: {
        "Activation.figure": OneOf("foe-1"),
        "Table.figures": exactly(HERO, HENCHMAN, ENEMY),
        "Activation.net": OneOf(False),
        **_FIXED_ENERGY,
    },
}

# The base-game facts, which most menus accept, are proved in two menus that are always due.
_FACTS = {entry.action for entry in SCENE_FACTS + PARTY_FACTS}
_HOMES = (tasks.Prepare, tasks.Henchmen)
_MENUS = {task: menu for task, menu in GAME.handlers.items() if isinstance(menu, Menu)}


def _is_proved_elsewhere(task: type, entry: AnyEntry) -> bool:
    return (
        task not in _HOMES
        and entry.action in _FACTS
        and any(
            _MENUS[home].accepted.get(entry.action) is entry and menus.is_always_due(_MENUS[home])
            for home in _HOMES
        )
    )


def _proofs() -> Iterator[Proof]:
    for task, menu in _MENUS.items():
        yield Proof(task, (OTHERWISE,), case="lapsing", ask=menus.lapsing)
        for action, entry in menu.accepted.items():
            if _is_proved_elsewhere(task, entry):
                continue
            yield Proof(
                task,
                (menus.way_of(entry), *_DOES[action]),
                case=tag_of(action),
                ask=menus.answering(entry),
                bounds={**_BY_TASK.get(task, {}), **_BY_ACTION.get(action, {})},
            )


PROOFS = tuple(_proofs())
