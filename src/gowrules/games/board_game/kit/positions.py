"""Stating a position of the board game, in place of playing up to it."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Literal, TypeVar

from attrs import evolve, field, frozen

from gowrules.games.board_game import tasks
from gowrules.games.board_game.chapters.boss import rebuild_decks
from gowrules.games.board_game.content.keywords import BOSS_SPACE, HEROES
from gowrules.games.board_game.content.options import Options
from gowrules.games.board_game.events import Phase
from gowrules.games.board_game.figures import Boss, Laid, Marks, Monster, Placed, Slot, Stage
from gowrules.games.board_game.mechanics import enemies, goals
from gowrules.games.board_game.rules import GAME
from gowrules.games.board_game.setup import laid_out, new_game
from gowrules.games.board_game.state import Behaviors, Modifiers, State, Table
from gowrules.kernel.agenda import settle
from gowrules.kernel.api import violations
from gowrules.kernel.arguments import each_of, instance, known, native, truth, whole
from gowrules.kernel.chance import counter_for
from gowrules.kernel.content import Pack
from gowrules.kernel.errors import SetupError
from gowrules.kernel.escaping import written
from gowrules.kernel.piles import distinct, pile, replaced
from gowrules.kernel.shapes import misfits

T = TypeVar("T")

_GROUPS = ("a", "b")
_PHASES: Mapping[str, tuple[tasks.Task, ...]] = {
    "hero_phase": (tasks.Sweep("BG-DECK-4"), tasks.BeginRound()),
    "enemy_phase": (tasks.Sweep("BG-DECK-3"), tasks.BeginEnemyPhase()),
}


@frozen
class HeroSpec:
    """A Hero, for `position`. Whatever is left out is as set-up leaves it.

    Attributes:
        zone: Where the Hero stands.
        hand: The cards held.
        attacks: The Attack cards owned. The Hero's others are the Attack deck.
        placed: The cards lying on each Attack card or in each Co-op slot, by its ID.
        skills: The skills owned. Their trees are in play, then the Hero's first, to make two.
    """

    zone: str | None = None
    hand: Sequence[str] = ()
    wounds: int = field(default=0, kw_only=True)
    rage: int = field(default=0, kw_only=True)
    stunned: bool = field(default=False, kw_only=True)
    passed: bool = field(default=False, kw_only=True)
    attacks: Sequence[str] | None = field(default=None, kw_only=True)
    placed: Mapping[str, Sequence[str]] = field(factory=dict, kw_only=True)
    skills: Sequence[str] = field(default=(), kw_only=True)
    health_upgraded: bool = field(default=False, kw_only=True)
    hand_limit_cubes: int = field(default=0, kw_only=True)


@frozen
class MonsterSpec:
    """A Monster, for `position`. Each group's figures are numbered in order: `a1`, `a2`."""

    group: Literal["a", "b"]
    zone: str
    marks: Marks = field(default=Marks(), kw_only=True)
    stunned: bool = field(default=False, kw_only=True)


@frozen
class BossSpec:
    """The Boss, for `position`. It is enraged if it is on the map and Menace is 14 or more.

    Attributes:
        stage: `waiting`, `active`, `downed` or `defeated`.
        zone: Where it stands: by default, while it is on the map, its spawn Zone.
        kind: Which Boss: by default the Scenario's, or else the pack's first.
        slots: The card in each Finishing Move slot from the first, or `None`.
    """

    stage: Stage | Literal["waiting", "active", "downed", "defeated"] = Stage.WAITING
    zone: str | None = None
    kind: str | None = field(default=None, kw_only=True)
    marks: Marks = field(default=Marks(), kw_only=True)
    stunned: bool = field(default=False, kw_only=True)
    slots: Sequence[str | None] = field(default=(), kw_only=True)


def position(
    *,
    kratos: HeroSpec | None = None,
    atreus: HeroSpec | None = None,
    monsters: Sequence[MonsterSpec] = (),
    boss: BossSpec | None = None,
    start: Literal["kratos", "atreus", "hero_phase", "enemy_phase"] = "kratos",
    menace: int | None = None,
    synergy: int = 0,
    deck: Sequence[str] | None = None,
    discard: Sequence[str] | None = None,
    upgraded: Sequence[str] | None = None,
    quests: Mapping[str, int] | None = None,
    tokens: Sequence[str] | None = None,
    markers: Mapping[str, Sequence[str]] | None = None,
    unlocked: bool = False,
    kinds: Sequence[str] | None = None,
    seed: int | None = None,
    scenario: str | None = None,
    solo: bool = False,
    pack: Pack | None = None,
    options: Options | Mapping[str, object] | None = None,
) -> State:
    """A board game in its first round, laid out as stated and run to its next decision.

    No card is made or lost. The Bonus cards that you do not name go to the first of `deck`,
    `discard` and `upgraded` that you leave out, except that upgraded cards stay in `upgraded` if
    it is left out, and the Scenario's own cards aside. Its set-up steps are not run.

    Args:
        kratos: The lead Hero: by default in the start Zone, with no cards.
        atreus: The companion, likewise. Not for solo play.
        monsters: Every Monster on the map.
        boss: The Boss: by default waiting.
        start: The Hero whose turn it is, or the phase that is about to begin.
        menace: The space on the Menace track: by default its first.
        synergy: The space on the Synergy track. Milestones already passed give nothing.
        deck: The whole deck, which has no order.
        discard: The whole discard pile.
        upgraded: The whole upgraded deck.
        quests: The progress of quests, by ID.
        tokens: The tokens still on the map: by default all the Scenario's.
        markers: The markers on each figure or in each Zone, by its ID: `{"a1": ["chill"]}`.
        unlocked: Whether solo Atreus's locked ability is unlocked.
        kinds: The Monster kinds A and B: by default the Scenario's, or else the pack's first two.
        seed: Decides every draw and roll. With none, chance is manual.
        scenario: As for `new_game`.
        solo: As for `new_game`.
        pack: As for `new_game`.
        options: As for `new_game`.

    Raises:
        SetupError: An ID is unknown, the pack has too few copies of a card, or the position
            breaks an invariant.
    """
    kinds = native(kinds)
    content = new_game(
        manual_chance=True, scenario=scenario, solo=solo, monsters=kinds, pack=pack, options=options
    ).content
    if solo and atreus is not None:
        raise SetupError("In solo play Atreus is wherever Kratos is: leave out atreus=.")
    table = laid_out(content, None if seed is None else counter_for(seed))
    table.round, table.phase, table.unlocked = 1, Phase.HERO, truth("unlocked=", unlocked)
    _set_tracks(table, table.menace if menace is None else menace, synergy)
    _set_goals(table, {} if quests is None else quests, table.tokens if tokens is None else tokens)
    for seat, hero in enumerate((kratos, atreus)[: len(content.players)]):
        _set_hero(
            table,
            seat,
            HeroSpec() if hero is None else instance(f"{HEROES[seat]}=", hero, HeroSpec),
        )
    first_kinds = [kind.id for kind in content.monsters[:2]]
    _set_monsters(table, kinds or content.scenario.monsters or first_kinds, monsters)
    _set_boss(table, BossSpec() if boss is None else instance("boss=", boss, BossSpec))
    _set_markers(table, {} if markers is None else markers)
    _deal(table, deck, discard, upgraded)
    return _begin(table, known("start", start, (*content.players, *_PHASES)))


def _all_known(what: str, given: Sequence[str], valid: Collection[str]) -> tuple[str, ...]:
    if isinstance(given, str):
        raise SetupError(f"Give a list of {what} IDs, not the string {given!r}.")
    return pile(known(what, each, valid) for each in each_of(f"The {what} IDs", given, object))


def _items(name: str, given: Mapping[str, T]) -> Iterable[tuple[str, T]]:
    if not isinstance(given, Mapping):
        raise SetupError(f"{name} takes a mapping by ID, not {written(given)}.")
    return given.items()


def _marks(given: Marks) -> Marks:
    marks = native(given)
    for misfit in misfits(marks, Marks, "marks"):
        raise SetupError(f"{misfit}.")
    return marks


def _set_tracks(table: Table, menace: int, synergy: int) -> None:
    table.menace, table.synergy = whole("menace=", menace, 0), whole("synergy=", synergy, 0)
    track = table.content.menace
    if track.start < track.third_activation <= table.menace:
        table.activations = 3


def _set_goals(table: Table, quests: Mapping[str, int], tokens: Sequence[str]) -> None:
    content = table.content
    for quest, progress in _items("quests=", quests):
        goal = content.quest[known("quest", quest, content.quest)].goal
        if whole(f"The progress of {quest!r}", progress, 0) > goal:
            raise SetupError(f"The progress of {quest!r} cannot pass its goal of {goal}.")
    table.quests = tuple(int(quests.get(quest.id, 0)) for quest in content.quests)
    left = _all_known("token", tokens, content.token)
    table.tokens = tuple(token for token in content.token if token in left)


def _set_hero(table: Table, seat: int, spec: HeroSpec) -> None:
    content, hero = table.content, table.heroes[seat]
    board = content.dashboards[seat]
    hero = evolve(
        hero,
        zone=hero.zone if spec.zone is None else known("Zone", spec.zone, content.map.zones),
        hand=_all_known("card", spec.hand, content.card),
        wounds=whole("wounds=", spec.wounds, 0),
        rage=whole("rage=", spec.rage, 0),
        stunned=truth("stunned=", spec.stunned),
        passed=truth("passed=", spec.passed),
    )
    if spec.attacks is not None:
        own = pile(hero.attacks + hero.attack_deck)
        attacks = _all_known("Attack card", spec.attacks, own)
        deck = tuple(card for card in own if card not in attacks)
        hero = evolve(hero, attacks=attacks, attack_deck=deck)
    holders = (*hero.attacks, *(slot.id for slot in board.coop_slots))
    placed = tuple(
        Placed(holder=known("Attack card or Co-op slot", holder, holders), card=card)
        for holder, cards in _items("placed=", spec.placed)
        for card in _all_known("card", cards, content.card)
    )
    table.put(seat, evolve(hero, placed=placed))
    _set_upgrades(table, seat, spec)


def _set_upgrades(table: Table, seat: int, spec: HeroSpec) -> None:
    content, hero = table.content, table.heroes[seat]
    trees = [tree.id for tree in content.trees if tree.owner == hero.id]
    own = [skill.id for skill in content.skills if skill.tree in trees]
    skills = pile(set(_all_known("skill", spec.skills, own)))
    needed = {content.skill[skill].tree for skill in skills}
    if len(needed) > 2:
        raise SetupError(f"A Hero has 2 skill trees, but {hero.id}'s skills need {len(needed)}.")
    cubes = whole("hand_limit_cubes=", spec.hand_limit_cubes, 0)
    upgraded = truth("health_upgraded=", spec.health_upgraded)
    more_health = content.dashboards[seat].health_upgrade if upgraded else 0
    hero = evolve(
        hero,
        skills=skills,
        trees=pile(sorted(trees, key=lambda tree: tree not in needed)[:2]),
        health_upgraded=upgraded,
        health=hero.health + more_health,
        hand_limit_cubes=cubes,
        hand_limit=hero.hand_limit + cubes,
    )
    table.put(seat, hero)
    table.cubes_granted += len(hero.skills) + hero.health_upgraded + hero.hand_limit_cubes


def _set_monsters(table: Table, kinds: Sequence[str], monsters: Sequence[MonsterSpec]) -> None:
    content = table.content
    table.kinds = tuple(kinds)
    counts = [0, 0]
    for spec in each_of("monsters=", monsters, MonsterSpec):
        at = _GROUPS.index(known("group", spec.group, _GROUPS))
        counts[at] += 1
        zone = known("Zone", spec.zone, content.map.zones)
        figure = f"{spec.group}{counts[at]}"
        table.monsters += (
            Monster(
                id=figure,
                kind=kinds[at],
                zone=zone,
                marks=_marks(spec.marks),
                stunned=truth("stunned=", spec.stunned),
            ),
        )
    table.spawned = (counts[0], counts[1])
    table.supply = tuple(content.monster[kind].figures - counts[n] for n, kind in enumerate(kinds))


def _set_boss(table: Table, spec: BossSpec) -> None:
    content = table.content
    usual = content.scenario.boss or content.bosses[0].id
    kind = known("boss", usual if spec.kind is None else spec.kind, content.boss)
    stage = Stage(known("stage", spec.stage, [stage.value for stage in Stage]))
    on_map = stage in (Stage.ACTIVE, Stage.DOWNED)
    zone = content.scenario.boss_spawn if on_map and spec.zone is None else spec.zone
    slots = tuple(Slot(needs=symbol) for symbol in content.boss[kind].slots)
    filled = each_of("slots=", spec.slots, object)
    if len(filled) > len(slots):
        raise SetupError(f"The Boss {kind!r} has only {len(slots)} Finishing Move slots.")
    for at, card in enumerate(filled):
        if card is not None:
            slots = replaced(slots, at, evolve(slots[at], card=known("card", card, content.card)))
    table.boss = Boss(
        kind=kind,
        stage=stage,
        enraged=on_map and table.menace >= BOSS_SPACE,
        zone=None if zone is None else known("Zone", zone, content.map.zones),
        marks=_marks(spec.marks),
        stunned=truth("stunned=", spec.stunned),
        slots=slots,
    )
    table.behaviors = Behaviors(content.behaviors_of(content.scenario.id, *table.kinds))
    table.modifiers = Modifiers(content.all_modifiers)
    if stage is not Stage.WAITING:
        rebuild_decks(table)


def _set_markers(table: Table, markers: Mapping[str, Sequence[str]]) -> None:
    content = table.content
    figures = (*content.players, *(enemy.id for enemy in enemies.standing(table)))
    for place, kinds in _items("markers=", markers):
        known("standing figure or Zone", place, (*figures, *content.map.zones))
        figure, zone = (place, None) if place in figures else (None, place)
        for kind in _all_known("marker", kinds, content.marker):
            table.markers += (Laid(marker=kind, figure=figure, zone=zone),)


def _deal(table: Table, *stated: Sequence[str] | None) -> None:
    """Lay out the deck, the discard pile and the upgraded deck from the cards not yet placed."""
    content = table.content
    piles = [
        Counter(_all_known("card", () if cards is None else cards, content.card))
        for cards in stated
    ]
    rest = Counter(content.all_cards)
    for cards in (*piles, *(hero.hand for hero in table.heroes)):
        rest.subtract(cards)
    rest.subtract(placed.card for hero in table.heroes for placed in hero.placed)
    rest.subtract(slot.card for slot in table.boss.slots if slot.card is not None)
    table.aside = pile(card for card in distinct(table.aside) for _ in range(rest[card]))
    rest.subtract(table.aside)
    free = [cards for cards, given in zip(piles, stated, strict=True) if given is None]
    for card, left in rest.items():
        copies = content.card[card].copies
        if left < 0 or (left and not free):
            raise SetupError(f"The position has {copies - left} of {card!r}; the pack {copies}.")
        if left:
            reserved = not content.card[card].starting and stated[-1] is None
            free[-1 if reserved else 0][card] += left
    table.deck, table.discard, table.upgraded = (pile(cards.elements()) for cards in piles)


def _begin(table: Table, start: str) -> State:
    """Check the position as it is stated, since beginning a phase changes it, and then begin."""
    seat = HEROES.index(start) if start in HEROES else 0
    if start in HEROES and table.heroes[seat].passed:
        raise SetupError(f"It cannot be the turn of {start}, who has passed.")
    goals.check_for_win(table)
    if table.outcome is not None:
        raise SetupError("The position is already won.")
    table.agenda = (tasks.Turn(seat),)
    state = settle(GAME, table)
    if broken := violations(state):
        claims = " ".join(f"{violation.rule}: {violation.message}" for violation in broken)
        raise SetupError(f"The position breaks an invariant. {claims}")
    if start in HEROES:
        return state
    table = GAME.thaw(state)
    table.agenda = _PHASES[start]
    table.round = 0 if start == "hero_phase" else 1
    return settle(GAME, table)
