"""A client that knows only the last view and the events, and must arrive at the next view."""

from collections import Counter
from types import SimpleNamespace
from typing import Any

import attrs

from gowrules import Transition, view
from gowrules.games.board_game import Content, State, View
from gowrules.games.board_game import events as e
from gowrules.games.board_game.content.keywords import DeckPlace, EnemyDeck
from gowrules.games.board_game.content.options import ActivationTiming
from gowrules.games.board_game.events import Area, DeckName, Phase, Track
from gowrules.games.board_game.figures import Laid, Seen, Stage
from gowrules.games.board_game.rules import GAME
from gowrules.games.board_game.tasks import NextActivation
from gowrules.verify.findings import Broken, Tally, require
from gowrules.verify.showing import QUESTION

_UNORDERED = (
    *("discard", "resolving", "behavior_discard", "modifier_discard", "used"),
    *("aside", "held", "tokens", "altered", "moved"),
)
_UNORDERED_OF_HERO = ("hand", "attacks", "trees", "skills")


def _sheet(record: Any) -> Any:
    """The fields of a record, to write on. Its tuples are lists."""
    fields = attrs.asdict(record, recurse=False).items()
    return SimpleNamespace(**{name: list(it) if type(it) is tuple else it for name, it in fields})


def _sheets(seen: View) -> Any:
    """A view as plain data, with figures by ID.

    Dice that lie are part of the question. A figure's own profile is worked out from the rest.
    """
    table = _sheet(seen)
    for name in QUESTION:
        delattr(table, name)
    table.behaviors_seen = _sheet(seen.behaviors_seen or Seen())
    table.modifiers_seen = _sheet(seen.modifiers_seen or Seen())
    table.heroes = {hero.id: _sheet(hero) for hero in seen.heroes}
    for hero in table.heroes.values():
        hero.placed = [(placed.holder, placed.card) for placed in hero.placed]
    table.monsters = {monster.id: _sheet(monster) for monster in seen.monsters}
    table.boss = _sheet(seen.boss)
    table.boss.slots = [[slot.needs, slot.card] for slot in seen.boss.slots]
    for enemy in (*table.monsters.values(), table.boss):
        enemy.marks = Counter(attrs.asdict(enemy.marks))
    groups = len(seen.kinds) + (seen.boss.kind is not None)
    table.profiles = {profile.group: _sheet(profile) for profile in seen.profiles[:groups]}
    table.quests = {quest.id: _sheet(quest) for quest in seen.quests}
    return table


def _plain(value: Any, name: str = "") -> Any:
    if isinstance(value, SimpleNamespace):
        return {key: _plain(inner, key) for key, inner in vars(value).items()}
    if type(value) is dict:
        return {key: _plain(inner) for key, inner in value.items()}
    return sorted(value) if value and name in _UNORDERED + _UNORDERED_OF_HERO else value


class _Mirror:
    def __init__(self, seen: View) -> None:
        self.table, self.content = _sheets(seen), seen.content

    def figure(self, name: str) -> Any:
        table = self.table
        return table.boss if name == "boss" else table.heroes.get(name) or table.monsters[name]

    def hear(self, event: e.Event) -> None:
        for part in (self._cards, self._heroes, self._enemies, self._decks, self._progress):
            part(event)
        self._ground(event)

    def _cards(self, event: e.Event) -> None:
        if isinstance(event, e.CardMoved):
            self._move(event, event.origin, -1)
            self._move(event, event.destination, 1)
            is_readied = event.rule == "BG-R-44" and event.origin is Area.ATTACK_CARD
            if is_readied and event.holder not in self.table.used:
                self.table.used.append(event.holder)

    def _move(self, event: e.CardMoved, area: Area, change: int) -> None:
        table, item = self.table, event.card
        if area is Area.DECK:
            table.deck_size += change
        elif area is Area.UPGRADED_DECK:
            table.upgraded_size += change
        elif area is Area.FINISHING_SLOT:
            slot = table.boss.slots[int(event.holder or "")]
            require(
                slot[1] == (None if change > 0 else item), "events", f"{event} misnames a slot."
            )
            slot[1] = item if change > 0 else None
        elif area in (Area.DISCARD, Area.RESOLVING, Area.ASIDE):
            _shift(getattr(table, area), item, change)
        elif area in (Area.HAND, Area.PARTNER):
            own = table.heroes[event.hero]
            partners = (it for it in table.heroes.values() if it is not own)
            hero = own if area is Area.HAND else next(partners, own)
            hero.hand_size += change
            if hero.hand is not None:
                _shift(hero.hand, item, change)
        else:
            _shift(table.heroes[event.hero].placed, (event.holder, item), change)

    def _heroes(self, event: e.Event) -> None:
        hero = self.table.heroes.get(getattr(event, "hero", None))
        match event:
            case e.TreeGained():
                hero.trees.append(event.tree)
            case e.Passed():
                hero.passed = True
            case e.Wounded():
                hero.wounds += event.amount
            case e.Healed():
                hero.wounds -= event.amount
            case e.RageGained():
                hero.rage += event.amount
            case e.RageLost():
                hero.rage -= event.amount
            case e.RageReset():
                hero.rage = 0
            case e.GuardGained():
                hero.guard += event.amount
            case e.AttackGained():
                hero.attacks.append(event.attack)
                hero.attack_deck_size -= 1
            case e.HandLimitRaised():
                hero.hand_limit = event.hand_limit
            case e.HealthUpgraded():
                hero.health = event.health
            case e.SkillGained():
                hero.skills.append(event.skill)
            case e.Used():
                skill, ability = self.content.skill, self.content.ability
                if (event.entry in skill and skill[event.entry].uses) or (
                    event.entry in ability and ability[event.entry].locked
                ):
                    self.table.used.append(event.entry)

    def _enemies(self, event: e.Event) -> None:
        table, content = self.table, self.content
        match event:
            case e.MonsterKindDrawn():
                table.kinds.append(event.kind)
                table.supply.append(content.monster[event.kind].figures)
                self._profile(event.group, content.monster[event.kind])
            case e.BossDrawn():
                table.boss.kind = event.kind
                table.boss.slots = [[needs, None] for needs in content.boss[event.kind].slots]
                self._profile("boss", content.boss[event.kind])
            case e.FigureMoved():
                figure = self.figure(event.figure)
                require(figure.zone == event.origin, "events", f"{event} misnames its origin.")
                figure.zone = event.destination
            case e.StunChanged():
                self.figure(event.figure).stunned = event.stunned
            case e.Damaged():
                self.figure(event.enemy).marks[event.hero] += event.amount
            case e.MarkRemoved():
                self.figure(event.enemy).marks[event.hero] -= 1
            case e.Killed():
                table.supply[table.kinds.index(table.monsters.pop(event.enemy).kind)] += 1
            case e.Spawned():
                table.supply[table.kinds.index(event.kind)] -= 1
                table.monsters[event.enemy] = SimpleNamespace(
                    id=event.enemy, kind=event.kind, zone=event.zone, marks=Counter(), stunned=False
                )
            case e.BossAdvanced():
                table.boss.stage = event.stage
                table.boss.zone = None if event.stage is Stage.DEFEATED else event.zone
            case e.BossEnraged():
                table.boss.enraged = True
                profile, gain = table.profiles["boss"], content.boss[table.boss.kind].enraged
                for name in ("damage", "range", "reduction"):
                    setattr(profile, name, getattr(profile, name) + getattr(gain, name))

    def _profile(self, group: str, card: Any) -> None:
        names = ("name", "health", "damage", "range", "reduction")
        printed = {name: getattr(card, name) for name in names}
        self.table.profiles[group] = SimpleNamespace(group=group, **printed)

    def _decks(self, event: e.Event) -> None:
        table = self.table
        match event:
            case e.Reshuffled(deck=DeckName.BONUS):
                table.deck_size, table.discard = event.size, []
            case e.Reshuffled(deck=DeckName.BEHAVIOR):
                table.behavior_deck_size, table.behavior_discard = event.size, []
            case e.Reshuffled():
                table.modifier_discard = []
            case e.BehaviorDeckBuilt():
                table.behavior_deck_size = event.size
                table.behavior_discard, table.modifier_discard = [], []
                table.behaviors_seen, table.modifiers_seen = _sheet(Seen()), _sheet(Seen())
                table.behavior = table.modifier = None
            case e.BehaviorRevealed():
                self._take_top(EnemyDeck.BEHAVIOR, event.card)
                table.behavior = event.card
                table.behavior_deck_size -= 1
            case e.ModifierRevealed():
                self._take_top(EnemyDeck.MODIFIER, event.card)
                table.modifier = event.card
            case e.CardSeen():
                self._take_top(event.deck, event.card)
                getattr(table, f"{event.deck}s_seen").held.append(event.card)
            case e.CardPutBack():
                self._put_back(event)
            case e.ActivationEnded():
                table.behavior_discard += filter(None, [table.behavior])
                table.modifier_discard += filter(None, [table.modifier])
                table.behavior = table.modifier = None

    def _take_top(self, deck: EnemyDeck, card: str) -> None:
        table = self.table
        seen, size = getattr(table, f"{deck}s_seen"), table.behavior_deck_size
        if deck is EnemyDeck.MODIFIER:
            out = len(table.modifier_discard) + (table.modifier is not None)
            size = sum(it.copies for it in self.content.modifiers) - out
        if seen.top or size == len(seen.bottom) + len(seen.held):
            known = (seen.top or seen.bottom).pop(0)
            require(card == known, "events", f"{card} is drawn where {known} was put.")

    def _put_back(self, event: e.CardPutBack) -> None:
        table = self.table
        seen = getattr(table, f"{event.deck}s_seen")
        _shift(seen.held, event.card, -1)
        if event.place is DeckPlace.TOP:
            seen.top.insert(0, event.card)
        elif event.place is DeckPlace.BOTTOM:
            seen.bottom.append(event.card)
        else:
            getattr(table, f"{event.deck}_discard").append(event.card)
            table.behavior_deck_size -= event.deck is EnemyDeck.BEHAVIOR

    def _ground(self, event: e.Event) -> None:
        table = self.table
        match event:
            case e.MarkerChanged():
                laid = Laid(marker=event.marker, figure=event.figure, zone=event.zone)
                _shift(table.markers, laid, 1 if event.present else -1)
            case e.TokenPlaced():
                table.tokens = [*{*table.tokens, event.token}]
                table.moved = [it for it in table.moved if it[0] != event.token]
                if event.zone != self.content.token[event.token].zone:
                    table.moved.append((event.token, event.zone))
            case e.HindranceChanged():
                is_printed = {*event.between} in map(set, self.content.map.hindrances)
                _shift(table.altered, event.between, -1 if event.present == is_printed else 1)

    def _progress(self, event: e.Event) -> None:
        table = self.table
        match event:
            case e.PhaseBegan():
                table.round, table.phase = event.round, event.phase
                if event.phase is Phase.HERO:
                    table.used = []
                    # BG-MENACE-2: what is left is the third activation, once Menace has earned it.
                    table.activations = 2 + (table.menace >= self.content.menace.third_activation)
                    for hero in table.heroes.values():
                        hero.passed, hero.guard = False, 0
            case e.ActivationAdded():
                # BG-R-25: by option, a third activation waits for the next Enemy Phase.
                waits = _waits(self.content) and event.permanent and table.phase is Phase.ENEMY
                table.activations += not waits
            case e.TrackAdvanced():
                setattr(table, "menace" if event.track is Track.MENACE else "synergy", event.space)
            case e.AbilityUnlocked():
                table.unlocked = True
            case e.TokenRemoved():
                table.tokens.remove(event.token)
            case e.QuestAdvanced():
                table.quests[event.quest].progress = event.progress
            case e.GameEnded():
                table.outcome = event.outcome


def _waits(content: Content) -> bool:
    return content.options.extra_activation is ActivationTiming.NEXT_ROUND


def _shift(items: list[Any], item: Any, change: int) -> None:
    if change > 0:
        items.append(item)
    else:
        require(item in items, "events", f"An event moves {item} from where it is not.")
        items.remove(item)


def check_events_rebuild_the_view(
    before: State, action: object, transition: Transition[State, e.Event], tally: Tally
) -> None:
    """Events account for every visible change, as each player and a spectator sees it in turn."""
    watchers = (None, *before.players)
    player = watchers[(len(transition.events) + before.round) % len(watchers)]
    mirror = _Mirror(view(before, player))
    for event in transition.events_for(player):
        mirror.hear(event)
    rebuilt, real = _plain(mirror.table), _plain(_sheets(view(transition.state, player)))
    is_over = not any(isinstance(it, NextActivation) for it in GAME.read(transition.state).agenda)
    is_past = real["outcome"] is not None or (real["phase"] is Phase.ENEMY and is_over)
    if is_past and _waits(before.content):
        # With no activation to come, the view counts one that was still waiting.
        rebuilt["activations"] = real["activations"]
    tally["views rebuilt from events"] += 1
    if rebuilt != real:
        wrong = ", ".join(name for name in real if rebuilt[name] != real[name])
        raise Broken("events", f"The events do not account for the view's {wrong}.")
