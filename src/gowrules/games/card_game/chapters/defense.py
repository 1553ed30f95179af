"""An enemy's attack: whom it hits, and how they defend."""

from functools import lru_cache
from typing import TypeAlias

from gowrules.games.card_game import actions, events, tasks
from gowrules.games.card_game.content.cards import CardType, Moment
from gowrules.games.card_game.content.effects import Stat, Supply
from gowrules.games.card_game.content.packs import RangedHits
from gowrules.games.card_game.content.scenes import EnemyAttack
from gowrules.games.card_game.events import Phase
from gowrules.games.card_game.mechanics.boxes import queue_effects
from gowrules.games.card_game.mechanics.causes import by_card, by_hit
from gowrules.games.card_game.mechanics.hands import gain_supply_card
from gowrules.games.card_game.mechanics.heroes import earn_rage_icons, hurt
from gowrules.games.card_game.mechanics.lending import ask_riders, discard_set
from gowrules.games.card_game.mechanics.modifiers import bonus, is_modified, use_up
from gowrules.games.card_game.mechanics.powers import ask_at_once
from gowrules.games.card_game.mechanics.questions import SetChoice, TeamChoice
from gowrules.games.card_game.mechanics.sets import (
    last_set_is_numbered,
    mode_of,
    strength_of,
)
from gowrules.games.card_game.mechanics.shared import by_seat, remembered
from gowrules.games.card_game.mechanics.standees import standees_in
from gowrules.games.card_game.pieces import Hit
from gowrules.games.card_game.state import Table
from gowrules.games.card_game.text.phrases import (
    hit_said,
    named_face,
)
from gowrules.games.card_game.text.refusals import (
    NO_NUMBER,
    no_such_column,
    why_not_join,
)
from gowrules.kernel.errors import Refusal
from gowrules.kernel.handlers import Automatic
from gowrules.kernel.records import BaseAction
from gowrules.kernel.refusals import refuse
from gowrules.kernel.saying import Phrase, Said, joined, say
from gowrules.kernel.words import listed

Defense: TypeAlias = tasks.Defend | tasks.BuildDefense

_BEFORE_DEFENSE, _DEFENSE = Moment.BEFORE_DEFENSE, CardType.DEFENSE
_DEFEND, _BUILD_DEFENSE = by_seat(tasks.Defend), by_seat(tasks.BuildDefense)
_land_hit = remembered(tasks.LandHit)
_UNDEFENDED = tasks.LandHit(0)
_OURS, _THEIRS = Stat.DEFENSE, Stat.ENEMY_STRENGTH
_TAKE_HIT = (actions.TakeHit(),)
_WITH_WINDOWS = (Phase.HERO_STEP, Phase.SCENE_STEP, Phase.EXTRA_SCENE_STEP)


def assault(table: Table, task: tasks.Assault) -> None:
    """CG-SCENE-4: melee hits the marked columns. CG-DEFEND-1: only the front hero of each."""
    if task.attack.ranged:
        table.queue(tasks.AimRanged(task.at, task.attack, task.cause))
        return
    slots = table.slots
    targets: tuple[int, ...] = ()
    for front in _fronts(task.attack.columns, task.at, len(table.backs) // 2):
        if front in slots:
            targets += (slots.index(front),)
    _launch(table, task, targets)


@lru_cache(maxsize=1024)
def _fronts(marked: tuple[int, ...], at: int, columns: int) -> tuple[int, ...]:
    """The front slots of the marked columns from the left, or else of the card's own."""
    return tuple(2 * n for n in range(columns) if n + 1 in (marked or (at % columns + 1,)))


class AimingRanged(TeamChoice[tasks.AimRanged, actions.ChooseColumn]):
    """CG-R-13: a ranged enemy hits the occupied column farthest from its own."""

    task, kind, rule = tasks.AimRanged, "ranged_target", "CG-R-13"

    def prompt(self, table: Table, task: tasks.AimRanged) -> Said:
        return say(
            "Which of the farthest columns does the attack from {position} hit?",
            position=named_face(table, task.at),
        )

    def options(self, table: Table, task: tasks.AimRanged) -> tuple[actions.ChooseColumn, ...]:
        return _farthest(table.slots, task.at, len(table.backs) // 2)

    def answer(self, table: Table, task: tasks.AimRanged, action: actions.ChooseColumn) -> None:
        """CG-R-13: it hits the front hero there, or by option the rearmost."""
        standees = standees_in(table, action.column - 1)
        front = table.content.options.ranged_hits is RangedHits.FRONT
        _launch(table, task, standees[:1] if front else standees[-1:])

    def why_not(self, table: Table, task: tasks.AimRanged, action: BaseAction) -> Refusal | None:
        if not isinstance(action, actions.ChooseColumn):
            return None
        farthest = tuple(it.column for it in self.options(table, task))
        said = say(
            "A ranged enemy hits the farthest occupied column, which is {columns}.",
            columns=Phrase(farthest, listed(map(str, farthest), "or")),
        )
        return no_such_column(table, action.column, "CG-R-13") or refuse(
            "not_farthest", "CG-R-13", said
        )


@lru_cache(maxsize=4096)
def _farthest(slots: tuple[int, ...], at: int, columns: int) -> tuple[actions.ChooseColumn, ...]:
    """The occupied columns that are farthest from a scene card's own."""
    distances = {n: abs(n - at % columns) for n in range(columns) if 2 * n in slots}
    most = max(distances.values(), default=0)
    return tuple(actions.ChooseColumn(column=n + 1) for n in distances if distances[n] == most)


def _launch(table: Table, task: tasks.Assault | tasks.AimRanged, targets: tuple[int, ...]) -> None:
    """CG-R-14: the targets are fixed now, and each is hit at full strength, from the left."""
    content, at, attack = table.content, task.at, task.attack
    if table.log is not None:
        table.tell_of(
            task.cause,
            events.EnemyAttacked,
            position=table.layout().positions[at],
            name=table.layout().faces[at].name,
            strength=attack.strength,
            standees=tuple(content.standees[standee] for standee in targets),
            rule="CG-SCENE-4",
        )
    if targets:
        name = table.layout().faces[at].name
        _reach(table, content.owners[targets[0]], at, attack, name)
        for standee in targets[1:]:
            table.queue(tasks.BeginHit(content.owners[standee], at, attack, name))


def begin_hit(table: Table, task: tasks.BeginHit) -> None:
    """CG-R-14: a later target is hit once the one before has been."""
    _reach(table, task.seat, task.at, task.attack, task.name)


@lru_cache(maxsize=4096)
def _hit(seat: int, at: int, attack: EnemyAttack, name: str) -> Hit:
    return Hit(seat=seat, at=at, attack=attack, name=name)


def _reach(table: Table, seat: int, at: int, attack: EnemyAttack, name: str) -> None:
    """CG-R-8: a defense has a window before it, except in preparation."""
    if not table.heroes[seat].down:
        table.hits = (_hit(seat, at, attack, name), *table.hits)
        if table.phase in _WITH_WINDOWS:
            ask_at_once(table, _BEFORE_DEFENSE)
        table.queued += (_DEFEND[seat],)


class Defending(SetChoice[Defense, actions.TakeHit]):
    """CG-DEFEND-2, CG-R-15: the hero hit plays any number of defense sets, or none."""

    task: type[Defense] = tasks.Defend
    kind, rule = "defense", "CG-DEFEND-2"

    def prompt(self, table: Table, task: Defense) -> Said:
        defense = strength_of(table.content, table.draft) + bonus(table, task.seat, Stat.DEFENSE)
        if table.draft and not last_set_is_numbered(table.content, table.draft, _DEFENSE):
            ask = say("The defense set needs a number. Add a card.", case="no_number")
        else:
            ask = say(
                "The defense is {defense}. Play a card, or face the hit.",
                defense=max(0, defense),
                case="ready",
            )
        return joined(hit_said(table), ask)

    def options(
        self, table: Table, task: Defense
    ) -> tuple[actions.PlayCard | actions.TakeHit, ...]:
        content, hero = table.content, table.heroes[task.seat]
        hand, cards = () if hero.down else hero.hand, content.playbook.defense
        if not table.draft:
            return cards.plays(hand, opening=True) + _TAKE_HIT
        if not last_set_is_numbered(content, table.draft, _DEFENSE):
            return cards.plays(hand, opening=False)
        more = cards.plays(hand, opening=False, numbered=True)
        for opener in cards.plays(hand, opening=True):
            if opener not in more:
                more += (opener,)
        return more + _TAKE_HIT

    def again(self, task: Defense) -> tasks.BuildDefense:
        return _BUILD_DEFENSE[task.seat]

    def finish(self, table: Table, task: Defense, action: actions.TakeHit) -> None:
        """CG-DEFEND-2: the sets add up."""
        seat = task.seat
        if not table.draft:
            land_hit(table, _UNDEFENDED)
        elif self.invite(table, seat):
            table.queued += (tasks.CloseDefense(seat, len(table.draft)),)
        else:
            _defend(table, seat, len(table.draft))

    def invite(self, table: Table, seat: int) -> bool:
        """CG-R-30: once the sets are finished, those whom their hero carries may add to them."""
        return ask_riders(table, seat, _DEFENSE)

    def why_not(self, table: Table, task: Defense, action: BaseAction) -> Refusal | None:
        if isinstance(action, actions.PlayCard):
            return why_not_join(table, task.seat, action, CardType.DEFENSE)
        return NO_NUMBER if isinstance(action, actions.TakeHit) else None


def close_defense(table: Table, task: tasks.CloseDefense) -> None:
    """CG-R-30: the hit is faced once every carried hero has had their say."""
    _defend(table, task.seat, task.own)


def _defend(table: Table, seat: int, own: int) -> None:
    """CG-R-10: the rage icons of the hero's own cards, the first `own`, count."""
    if icons := _close_sets(table, seat, own):
        earn_rage_icons(table, seat, icons)


def _close_sets(table: Table, seat: int, own: int) -> int:
    """CG-H-6: queue the sets' texts, then the hit, then the discards. Give their rage icons."""
    draft, table.draft, defense, icons = table.draft, (), 0, 0
    for index, played in enumerate(draft):
        mode = mode_of(table.content, played)
        defense += mode.number or 0
        icons += mode.rage and index < own
        if mode.effects:
            queue_effects(table, mode.effects, seat, None, "CG-H-6", by_card(table, played.card))
    table.queued += (_land_hit(defense),)
    discard_set(table, seat, draft, own)
    return icons


class BuildingDefense(Defending):
    """CG-DEFEND-2: once a card is played, the hero is asked until they face the hit."""

    task, always = tasks.BuildDefense, True


def land_hit(table: Table, task: tasks.LandHit) -> None:
    """CG-DEFEND-2: damage is the enemy's strength less the total defense."""
    if not table.hits:
        return
    hit, table.hits = table.hits[0], table.hits[1:]
    hero = table.heroes[hit.seat]
    strength, defense = hit.attack.strength, task.defense
    if is_modified(table):
        strength = max(0, strength + bonus(table, hit.seat, _THEIRS))
        defense = max(0, defense + bonus(table, hit.seat, _OURS))
        use_up(table, hit.seat, (_OURS, _THEIRS))
    if not hero.down:
        if table.log is not None:
            table.tell(
                events.Defended,
                player=hero.id,
                strength=strength,
                defense=defense,
                rule="CG-DEFEND-2",
            )
        if strength > defense:
            _wound(table, hit, strength - defense)


def _wound(table: Table, hit: Hit, damage: int) -> None:
    """CG-DEFEND-3: extra effects need damage. CG-R-23: stun, then poison, even for the downed."""
    hurt(table, hit.seat, damage, "CG-DEFEND-2")
    if table.outcome is not None:
        return
    if hit.attack.stun:
        gain_supply_card(table, hit.seat, Supply.STUN, "CG-STATUS-3", by_hit(table, hit))
    if hit.attack.poison:
        gain_supply_card(table, hit.seat, Supply.POISON, "CG-STATUS-4", by_hit(table, hit))
    if hit.attack.effects:
        queue_effects(
            table, hit.attack.effects, hit.seat, hit.at, "CG-DEFEND-3", by_hit(table, hit)
        )


HANDLERS = (
    Automatic(tasks.Assault, assault),
    AimingRanged(),
    Automatic(tasks.BeginHit, begin_hit),
    Defending(),
    BuildingDefense(),
    Automatic(tasks.CloseDefense, close_defense),
    Automatic(tasks.LandHit, land_hit),
)
