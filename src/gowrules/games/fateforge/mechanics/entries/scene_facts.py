"""Base-game facts about the scene: damage, forced moves, pins, arrivals, doors and tokens."""

from gowrules.games.fateforge import actions, events, tasks
from gowrules.games.fateforge.content.records import Band, Role, Zone
from gowrules.games.fateforge.mechanics import figures
from gowrules.games.fateforge.mechanics.names import named, named_zone
from gowrules.games.fateforge.mechanics.queries import (
    active_enemies,
    card_of,
    figure_ids,
    figure_of,
    is_down,
    standing_heroes,
    top_of,
    zone_ids,
    zone_of,
)
from gowrules.games.fateforge.mechanics.questions import FormEntries, FormEntry
from gowrules.games.fateforge.mechanics.refusals import (
    bad_target,
    short_of,
    unknown_figure,
    unknown_zone,
)
from gowrules.games.fateforge.state import Table
from gowrules.kernel.copying import evolve
from gowrules.kernel.errors import Refusal
from gowrules.kernel.forms import Form, form_for
from gowrules.kernel.piles import distinct, without
from gowrules.kernel.refusals import refuse, unknown
from gowrules.kernel.saying import say

MOST_FIGURES = 100

_NOT_HEROES = (Role.HENCHMAN, Role.ENEMY, Role.MOUNT)
_RANDOM_MOVE = Band(name="random move", random_moves=1)


class Damaging(FormEntry[actions.Damage]):
    """FF-R-4: a figure takes damage from anything but an attack that the referee runs."""

    action = actions.Damage

    def options(self, table: Table) -> list[actions.Damage]:
        return [actions.Damage(target=figure.id, wounds=1) for figure in table.figures[-1:]]

    def answer(self, table: Table, action: actions.Damage) -> None:
        figures.wound(table, action.target, toughness=action.toughness, wounds=action.wounds)

    def form(self, table: Table) -> Form:
        return form_for(actions.Damage, "Deal other damage", target=figure_ids(table))

    def explain(self, table: Table, action: actions.Damage) -> Refusal | None:
        return bad_target(table, action.target, action.toughness)


class Healing(FormEntry[actions.Heal]):
    """FF-R-4: damage cubes come off an enemy or a henchman."""

    action = actions.Heal

    def options(self, table: Table) -> list[actions.Heal]:
        return [actions.Heal(figure=it.id, cubes=1) for it in table.figures if it.cubes][:1]

    def answer(self, table: Table, action: actions.Heal) -> None:
        figure, cubes = top_of(table, action.figure), action.cubes
        table.change_figure(figure, cubes=figure.cubes - cubes)
        table.tell(events.Restored, figure=figure.id, toughness=0, cubes=cubes, rule="FF-R-4")

    def form(self, table: Table) -> Form:
        others = figure_ids(table, *_NOT_HEROES)
        return form_for(actions.Heal, "Take off damage cubes", figure=others)

    def explain(self, table: Table, action: actions.Heal) -> Refusal | None:
        if refusal := _is_hero(table, action.figure, "FF-R-4"):
            return refusal
        return short_of("cubes", action.cubes, top_of(table, action.figure).cubes, "FF-R-4")


class Shifting(FormEntry[actions.Shift]):
    """FF-R-3: a push, a pull or another effect moves a figure to any zone."""

    action = actions.Shift

    def options(self, table: Table) -> list[actions.Shift]:
        return [
            actions.Shift(figure=figure.id, to=to, by=actions.Force.PUSH)
            for figure in table.figures[:1]
            for to in zone_of(table, figure.zone).links[:1]
        ]

    def answer(self, table: Table, action: actions.Shift) -> None:
        """FF-HEN-14: what enemies do to heroes, such as a push, works on henchmen too."""
        figure = top_of(table, action.figure)
        rule = "FF-HEN-14" if figure.role is Role.HENCHMAN else "FF-R-3"
        figures.move(table, figure, action.to, rule)

    def form(self, table: Table) -> Form:
        label = "Push, pull or place a figure"
        return form_for(actions.Shift, label, figure=figure_ids(table), to=zone_ids(table))

    def explain(self, table: Table, action: actions.Shift) -> Refusal | None:
        """FF-PIN-2: no skill or item moves a pinned hero. A push or pull is entered, and fails."""
        if refusal := unknown_figure(table, action.figure) or unknown_zone(table, action.to):
            return refusal
        figure = figure_of(table, action.figure)
        if figure.pinned and action.by is actions.Force.EFFECT:
            said = say(
                "{hero} is pinned: no skill or item moves them.",
                hero=named(table, figure.id),
                reason="shift",
            )
            return refuse("pinned", "FF-PIN-2", said)
        if figure.zone == action.to and not figure.off_map:
            said = say(
                "{figure} is already in {zone}.",
                figure=named(table, figure.id),
                zone=named_zone(table, action.to),
            )
            return refuse("already_there", "FF-R-3", said)
        return _off_map(table, figure.id)


class MovingAtRandom(FormEntry[actions.MoveAtRandom]):
    """FF-RND-1: an enemy or a henchman takes one step in a chance direction."""

    action = actions.MoveAtRandom

    def options(self, table: Table) -> list[actions.MoveAtRandom]:
        return [actions.MoveAtRandom(figure=enemy.id) for enemy in active_enemies(table)[:1]]

    def answer(self, table: Table, action: actions.MoveAtRandom) -> None:
        figure = top_of(table, action.figure).id
        table.tell(events.Activated, figure=figure, action=_RANDOM_MOVE.name, rule="FF-RND-1")
        table.queue(tasks.Act(figure, _RANDOM_MOVE, net=False))

    def form(self, table: Table) -> Form:
        others = figure_ids(table, *_NOT_HEROES)
        return form_for(actions.MoveAtRandom, "Move a figure at random", figure=others)

    def explain(self, table: Table, action: actions.MoveAtRandom) -> Refusal | None:
        return _is_hero(table, action.figure, "FF-RND-1") or _off_map(table, action.figure)


def _is_hero(table: Table, figure: str, rule: str) -> Refusal | None:
    if refusal := unknown_figure(table, figure):
        return refusal
    if figure_of(table, figure).role is Role.HERO:
        said = say(
            "That is for an enemy or a henchman, and {hero} is a hero.", hero=named(table, figure)
        )
        return refuse("wrong_figure", rule, said)
    return None


def _off_map(table: Table, figure: str) -> Refusal | None:
    """FF-R-11, FF-R-13: a figure off the map stays there until Clean-Up."""
    if figure_of(table, figure).off_map:
        said = say("{figure} is off the map until Clean-Up.", figure=named(table, figure))
        return refuse("off_map", "FF-R-13", said)
    return None


class Pinning(FormEntry[actions.Pin]):
    """FF-PIN-1: something other than a net pins a hero."""

    action = actions.Pin

    def options(self, table: Table) -> list[actions.Pin]:
        return [actions.Pin(target=hero.id) for hero in standing_heroes(table)[:1]]

    def answer(self, table: Table, action: actions.Pin) -> None:
        figures.pin(table, figure_of(table, action.target), "FF-PIN-1")

    def form(self, table: Table) -> Form:
        friends = figure_ids(table, Role.HERO, Role.HENCHMAN)
        return form_for(actions.Pin, "Pin a hero", target=friends)

    def explain(self, table: Table, action: actions.Pin) -> Refusal | None:
        if refusal := bad_target(table, action.target):
            return refusal
        if figure_of(table, action.target).hostile:
            said = say("Enemies cannot be pinned.", reason="pin")
            return refuse("wrong_figure", "FF-PIN-1", said)
        return None


class Arriving(FormEntry[actions.Arrive]):
    """FF-R-8: an enemy arrives after set-up."""

    action = actions.Arrive

    def options(self, table: Table) -> list[actions.Arrive]:
        zone = table.zones[-1].id
        return [actions.Arrive(card=card, zone=zone) for card in _enemy_cards(table)[:1]]

    def answer(self, table: Table, action: actions.Arrive) -> None:
        figures.place(table, action.card, action.zone, "FF-R-8")

    def form(self, table: Table) -> Form:
        cards = _enemy_cards(table)
        return form_for(actions.Arrive, "Add an enemy", card=cards, zone=zone_ids(table))

    def explain(self, table: Table, action: actions.Arrive) -> Refusal | None:
        """FF-HEN-1: henchmen come only with the set-up."""
        if refusal := unknown("card", action.card, _cards(table), "FF-SET-1"):
            return refusal
        if card_of(table, action.card).role is Role.HENCHMAN:
            return refuse("not_in_set_up", "FF-HEN-1", "Henchmen appear only in a scene's set-up.")
        if len(table.figures) >= MOST_FIGURES:
            said = say(
                "The scene already has the referee's limit of {most} figures.", most=MOST_FIGURES
            )
            return refuse("too_many_figures", "FF-SET-1", said)
        return unknown_zone(table, action.zone)


def _cards(table: Table) -> list[str]:
    return [card.id for card in table.content.cards + (table.scene.cards if table.scene else ())]


def _enemy_cards(table: Table) -> list[str]:
    return [card for card in _cards(table) if card_of(table, card).role is not Role.HENCHMAN]


class Withdrawing(FormEntry[actions.Withdraw]):
    """FF-R-8: an enemy leaves the scene undefeated, with any mount."""

    action = actions.Withdraw

    def options(self, table: Table) -> list[actions.Withdraw]:
        return [actions.Withdraw(figure=enemy.id) for enemy in active_enemies(table)[-1:]]

    def answer(self, table: Table, action: actions.Withdraw) -> None:
        figures.withdraw(table, top_of(table, action.figure))

    def form(self, table: Table) -> Form:
        enemies = figure_ids(table, Role.ENEMY, Role.MOUNT)
        return form_for(actions.Withdraw, "Remove an enemy undefeated", figure=enemies)

    def explain(self, table: Table, action: actions.Withdraw) -> Refusal | None:
        if refusal := unknown_figure(table, action.figure):
            return refusal
        if not figure_of(table, action.figure).hostile:
            said = say("Heroes and henchmen leave by Exiting.", reason="withdraw")
            return refuse("wrong_figure", "FF-R-8", said)
        return None


class SettingDoor(FormEntry[actions.SetDoor]):
    """FF-R-3: a door is a link that comes or goes."""

    action = actions.SetDoor

    def options(self, table: Table) -> list[actions.SetDoor]:
        first, last = table.zones[0], table.zones[-1]
        return [actions.SetDoor(zone=first.id, other=last.id, open=last.id not in first.links)]

    def answer(self, table: Table, action: actions.SetDoor) -> None:
        one, other, opens = action.zone, action.other, action.open
        for end, far in ((one, other), (other, one)):
            zone = zone_of(table, end)
            links = (at for at in zone_ids(table) if (opens if at == far else at in zone.links))
            _put_zone(table, evolve(zone, links=tuple(links)))
        table.tell(events.DoorSet, zone=one, other=other, open=opens, rule="FF-R-3")

    def form(self, table: Table) -> Form:
        zones = zone_ids(table)
        return form_for(actions.SetDoor, "Open or close a door", zone=zones, other=zones)

    def explain(self, table: Table, action: actions.SetDoor) -> Refusal | None:
        if refusal := unknown_zone(table, action.zone) or unknown_zone(table, action.other):
            return refusal
        if action.zone == action.other:
            return refuse("same_zone", "FF-R-3", "A door joins two different zones.")
        if action.open == (action.other in zone_of(table, action.zone).links):
            said = say("That way is already {door}.", door="open" if action.open else "closed")
            return refuse("door_unchanged", "FF-R-3", said)
        return None


class UsingToken(FormEntry[actions.UseToken]):
    """FF-HEN-12: a hero uses a map token in their zone, which henchmen cannot do."""

    action = actions.UseToken

    def options(self, table: Table) -> list[actions.UseToken]:
        return _tokens_at_hand(table)[:1]

    def answer(self, table: Table, action: actions.UseToken) -> None:
        zone = zone_of(table, figure_of(table, action.figure).zone)
        if not action.stays:
            _put_zone(table, evolve(zone, tokens=without(zone.tokens, action.token)))
        table.tell(
            events.TokenUsed,
            hero=action.figure,
            token=action.token,
            zone=zone.id,
            stays=action.stays,
            rule="FF-SET-1",
        )

    def form(self, table: Table) -> Form:
        uses = _tokens_at_hand(table)
        return form_for(
            actions.UseToken,
            "Use a map token",
            figure=distinct(use.figure for use in uses),
            token=distinct(use.token for use in uses),
        )

    def explain(self, table: Table, action: actions.UseToken) -> Refusal | None:
        if refusal := unknown_figure(table, action.figure):
            return refusal
        figure = figure_of(table, action.figure)
        if figure.role is not Role.HERO:
            return refuse("cannot_use_tokens", "FF-HEN-12", "Only heroes use map tokens.")
        if is_down(table, figure):
            said = say(
                "{hero} is down, and cannot use a token.",
                hero=named(table, figure.id),
                reason="use_token",
            )
            return refuse("hero_down", "FF-R-4", said)
        return unknown("token", action.token, zone_of(table, figure.zone).tokens, "FF-R-3")


def _tokens_at_hand(table: Table) -> list[actions.UseToken]:
    return [
        actions.UseToken(figure=hero.id, token=token)
        for hero in standing_heroes(table)
        for token in zone_of(table, hero.zone).tokens
    ]


def _put_zone(table: Table, zone: Zone) -> None:
    table.zones = tuple(zone if old.id == zone.id else old for old in table.zones)


SCENE_FACTS: FormEntries = (
    Damaging(),
    Healing(),
    Shifting(),
    MovingAtRandom(),
    Pinning(),
    Arriving(),
    Withdrawing(),
    SettingDoor(),
    UsingToken(),
)
