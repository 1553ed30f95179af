"""Refusals that several decisions give, or whose words need much of the table."""

from collections.abc import Sequence
from typing import assert_never

from gowrules.games.board_game.content.components import Interaction
from gowrules.games.board_game.content.conditions import Condition, ZoneClear
from gowrules.games.board_game.content.keywords import BOSS, VASE_REACH
from gowrules.games.board_game.content.map import UNREACHABLE
from gowrules.games.board_game.content.options import FinisherCost
from gowrules.games.board_game.figures import Enemy, Stage
from gowrules.games.board_game.mechanics import enemies, interactions, reach, tallies
from gowrules.games.board_game.source import Source
from gowrules.games.board_game.state import Table
from gowrules.games.board_game.text.effects import condition_text
from gowrules.games.board_game.text.names import Names, named, named_all, named_hero, named_zone
from gowrules.games.board_game.text.saying import colours, figures_of
from gowrules.kernel.errors import Refusal
from gowrules.kernel.piles import distinct
from gowrules.kernel.records import tag_of
from gowrules.kernel.refusals import refuse
from gowrules.kernel.saying import Phrase, Said, amount, joined, say
from gowrules.kernel.words import listed, one_line


def not_in_hand(table: Table, seat: int, card: str) -> Refusal:
    """The Hero does not hold a card."""
    hero = named_hero(table, seat)
    said = say("{hero} does not hold {card}.", hero=hero, card=named(table, card))
    return refuse("not_in_hand", "BG-HERO-10", said)


def empty_hand(table: Table, seat: int, target: str) -> Refusal:
    """BG-HERO-10: a Zone, an object or a Co-op slot takes a card, and the Hero has none."""
    is_zone = target in table.content.map.zones
    said = say(
        "{target} costs a card, and {hero} has none left.",
        target=Phrase(target, f"A Move to {Names(table).place(target)}")
        if is_zone
        else named(table, target),
        hero=named_hero(table, seat),
    )
    return refuse("empty_hand", "BG-HERO-10", said)


def holds_none(table: Table, seat: int, target: str, wrong_colour: Refusal) -> Refusal:
    """Every card in a hand is refused for its colour, as this one is."""
    needs = wrong_colour.details["needs"]
    assert isinstance(needs, tuple)
    said = say(
        "{target} needs a {needs} card, and {hero} holds none.",
        target=named(table, target),
        needs=Phrase(needs, listed(map(str, needs))),
        hero=named_hero(table, seat),
        reason="hand",
    )
    return refuse("no_card_fits", wrong_colour.rule, said)


def no_attack_paid(table: Table, seat: int, attacks: Sequence[str], enemy: str) -> Refusal:
    """BG-ATTACK-2: no card in hand fits any of the unused Attack cards that reach an Enemy."""
    needs = distinct(it for attack in attacks for it in table.content.attack[attack].colours)
    said = say(
        "{attacks} would reach {target}, but take {needs} cards, and {hero} holds none.",
        attacks=named_all(table, attacks),
        target=named(table, enemy),
        needs=colours(needs, "or"),
        hero=named_hero(table, seat),
        reason="attacks",
    )
    return refuse("no_card_fits", "BG-ATTACK-2", said)


def no_such_effect(table: Table, seat: int, effect: str) -> Refusal:
    """BG-RAGE-2: a Rage effect is not on this Hero's dashboard."""
    hero = named_hero(table, seat)
    said = say("{hero} has no Rage effect called {effect}.", hero=hero, effect=named(table, effect))
    return refuse("no_such_effect", "BG-RAGE-2", said)


def spent(table: Table, skill: str) -> Refusal:
    """BG-UPGRADE-6: a limited skill has no use left."""
    said = say("{skill} is spent for this round.", skill=named(table, skill), reason="skill")
    return refuse("no_uses_left", "BG-UPGRADE-6", said)


def hindered(table: Table, origin: str, zone: str) -> Refusal:
    """BG-MOVE-2: no step crosses a hindrance."""
    way = {"origin": named_zone(table, origin), "zone": named_zone(table, zone)}
    return refuse(
        "hindrance", "BG-MOVE-2", say("A hindrance lies between {origin} and {zone}.", **way)
    )


def out_of_the_way(table: Table, seat: int, zone: str, steps: int) -> Refusal | None:
    """BG-MOVE-1: why so many steps do not bring a Hero to a Zone, if they do not."""
    board, here = table.ground.map, table.heroes[seat].zone
    hero, there = named_hero(table, seat), named_zone(table, zone)
    needed = board.walking_distances[here][zone]
    if zone == here:
        said = say("{hero} is already in {zone}.", hero=hero, zone=there)
        return refuse("already_there", "BG-MOVE-1", said)
    if needed <= steps:
        return None
    if board.distance(here, zone) <= steps or needed >= UNREACHABLE:
        return _first_hindrance(table, here, zone)
    said = say(
        "{zone} is {distance} away, and {hero} may take {steps}.",
        zone=there,
        distance=amount(needed, "step"),
        hero=hero,
        steps=steps,
    )
    return refuse("too_many_steps", "BG-MOVE-1", said)


def _first_hindrance(table: Table, here: str, zone: str) -> Refusal:
    """On a shortest way to a Zone, where every such way has one."""
    board = table.ground.map
    nearer = min(board.neighbours(here), key=lambda it: board.distance(it, zone))
    is_open = nearer in board.exits(here)
    return _first_hindrance(table, nearer, zone) if is_open else hindered(table, here, nearer)


def colour_of(table: Table, card: str) -> Said:
    """The clause that follows what a place needs: `and Red 1 is red.`"""
    has = colours(table.content.card[card].colours)
    return say("and {card} is {colours}.", card=named(table, card), colours=has)


def gone(table: Table, figure: str) -> Said:
    """Why a figure is not a standing Enemy."""
    if figure == BOSS and table.boss.stage is Stage.DOWNED:
        return how_to_finish(table)
    return say("{enemy} is not an Enemy on the map.", enemy=named(table, figure), reason="absent")


def too_far(table: Table, seat: int, figure: str, zone: str) -> Said:
    """The clause that follows a range: how far from a Hero something is, as Heroes count."""
    distance = table.ground.ranges[table.heroes[seat].zone][zone]
    target = named(table, figure)
    if distance >= UNREACHABLE:
        return say("and hindrances cut off {target}.", target=target, reason="cut_off")
    template = "and {target} is at distance {distance}."
    return say(template, target=target, distance=distance, reason="distance")


def out_of_range(table: Table, seat: int, attack: str, most: int, enemy: Enemy) -> Refusal:
    """BG-ATTACK-10: an Enemy is farther than an attack's range. BG-R-42: or it ignores attacks."""
    if enemy not in reach.targets(table, seat):
        return shielded(table, seat, enemy)
    said = say("{attack} has range {range},", attack=named(table, attack), range=most)
    far = too_far(table, seat, enemy.id, enemies.zone_of(enemy))
    return refuse("out_of_range", "BG-ATTACK-10", joined(said, far))


def shielded(table: Table, seat: int, enemy: Enemy) -> Refusal:
    """BG-R-42: an Enemy ignores a Hero's attacks."""
    said = say(
        "{enemy} cannot be attacked by {hero} as things stand.",
        enemy=named(table, enemy.id),
        hero=named_hero(table, seat),
    )
    return refuse("cannot_be_attacked", "BG-R-42", said)


def out_of_reach(table: Table, seat: int, attack: str) -> Refusal:
    """BG-R-15: why an attack would find no target."""
    card, distances = table.content.attack[attack], table.ground.ranges[table.heroes[seat].zone]
    standing = enemies.standing(table)
    nearest = min(standing, key=lambda it: distances[enemies.zone_of(it)], default=None)
    name = named(table, attack)
    if table.boss.stage is Stage.DOWNED and (
        nearest is None or distances[enemies.zone_of(table.boss)] <= card.range
    ):
        said = how_to_finish(table)
    elif nearest is None:
        said = say("There is no Enemy on the map to attack.", reason="no_enemy")
    elif nearest not in reach.targets(table, seat):
        return shielded(table, seat, nearest)
    elif distances[enemies.zone_of(nearest)] <= card.range:
        template = "The effects of this attack with {attack} would leave no Enemy in range."
        said = say(template, attack=name, reason="effects")
    else:
        template = "No Enemy is within reach: {attack} has range {range},"
        far = too_far(table, seat, nearest.id, enemies.zone_of(nearest))
        said = joined(say(template, attack=name, range=card.range), far)
    return refuse("no_target", "BG-R-15", said)


def empty_slots(table: Table) -> Phrase:
    """The colours that the Finishing Move still needs."""
    return colours(tuple(slot.needs for slot in table.boss.slots if slot.card is None))


def how_to_finish(table: Table) -> Said:
    """BG-BOSS-9, BG-R-27: what to do about a downed Boss."""
    cost = table.content.options.finisher_cost
    paying = ", discarding a card," if cost is FinisherCost.DISCARD_THEN_PLACE else ""
    return say(
        "{enemy} is downed, and only the Finishing Move can defeat it: Interact with it in "
        "{zone}{cost} and put cards in its empty slots ({needs}).",
        enemy=named(table, BOSS),
        zone=named_zone(table, enemies.zone_of(table.boss)),
        cost=Phrase(cost.value, paying),
        needs=empty_slots(table),
        reason="downed",
    )


def not_downed(table: Table) -> Said:
    """BG-BOSS-7: why there is no Finishing Move to make."""
    boss, enemy = table.boss, named(table, BOSS)
    if boss.stage is Stage.WAITING:
        return say("{enemy} has not arrived yet.", enemy=enemy, reason="not_arrived")
    if boss.stage is Stage.DEFEATED:
        return say("{enemy} is already defeated.", enemy=enemy, reason="defeated")
    template = "{enemy} has {health} health left, and must be downed before the Finishing Move."
    left = enemies.card_of(table, boss).health - boss.marks.total
    return say(template, enemy=enemy, health=left, reason="standing")


def cannot_finish(table: Table, seat: int, obstacle: interactions.BossObstacle) -> Refusal:
    """Why a Hero cannot Interact with the Boss."""
    hero = named_hero(table, seat)
    match obstacle:
        case "not_downed":
            return refuse("boss_not_downed", "BG-BOSS-9", not_downed(table))
        case "too_far":
            away = say("{hero} is not in the Boss's Zone.", hero=hero)
            return refuse("too_far", "BG-BOSS-9", joined(away, how_to_finish(table)))
        case "needs_card":
            return refuse("needs_card", "BG-INTERACT-1", how_to_finish(table))
        case "no_discard":
            message = "The Finishing Move costs no discard in this game."
            return refuse("no_discard_due", "BG-R-27", message)
        case "no_fit":
            template = "{hero} would have no card left that fits an empty slot ({needs})."
            said = say(template, hero=hero, needs=empty_slots(table), reason="slots")
            return refuse("no_card_fits", "BG-R-27", said)
        case _:
            assert_never(obstacle)


def cannot_interact(table: Table, seat: int, target: str, card: str | None) -> Refusal:
    """Why a Hero cannot Interact with a token or a Monster, discarding a held card or none."""
    obstacle, what = interactions.usable(table, seat, target), named(table, target)
    if obstacle == "no_object":
        is_piece = target in table.content.token or Names(table).kind_of(target) is not None
        if is_piece and enemies.find(table, target) is None:
            said = say("{target} is not on the map.", target=what, reason="absent")
        else:
            said = say("{target} cannot be Interacted with.", target=what, reason="inert")
        return refuse("no_such_object", "BG-INTERACT-1", said)
    found = interactions.interaction_of(table, target)
    assert found is not None
    interaction, zone, _ = found
    match obstacle:
        case "not_vase_user":
            user = named_hero(table, table.content.options.vase_user.seat)
            said = say("Only {allowed} can break a vase.", allowed=user, reason="vase")
            return refuse("wrong_hero", "BG-TOKEN-3", said)
        case "vase_too_far":
            reach = say("A vase is broken from within distance {range},", range=VASE_REACH)
            return refuse(
                "too_far", "BG-TOKEN-3", joined(reach, too_far(table, seat, target, zone))
            )
        case "too_far":
            template = "{hero} must be in {zone} to Interact with {target}."
            hero, there = named_hero(table, seat), named_zone(table, zone)
            said = say(template, hero=hero, zone=there, target=what, reason="elsewhere")
            return refuse("too_far", "BG-INTERACT-2", said)
        case "wrong_hero":
            template, by = "Only {allowed} can Interact with {target}.", interaction.by or ""
            said = say(template, allowed=named(table, by), target=what, reason="printed")
            return refuse("wrong_hero", "BG-INTERACT-3", said)
        case "not_met":
            said = _unmet(table, what, interaction, interactions.source_of(seat, target, zone))
            return refuse("condition_not_met", "BG-INTERACT-3", said)
    if card is None:
        said = say("Discard a card to Interact with {target}.", target=what, reason="interact")
        return refuse("needs_card", "BG-INTERACT-1", said)
    needs = say(
        "{target} needs a {needs} card,",
        target=what,
        needs=colours((interaction.pay,)),
        reason="interact",
    )
    return refuse("wrong_colour", "BG-INTERACT-3", joined(needs, colour_of(table, card)))


def _unmet(table: Table, target: Phrase, interaction: Interaction, source: Source) -> Said:
    unmet = next(it for it in interaction.requires if not tallies.holds(table, it, source))
    return only_when(table, target, ZoneClear(zone=source.zone) if unmet == ZoneClear() else unmet)


def only_when(table: Table, target: Phrase, unmet: Condition) -> Said:
    """That an object or a skill has a condition."""
    clause = Phrase(tag_of(type(unmet)), one_line(condition_text(unmet, Names(table))))
    template = "{target} can be used only when {condition}."
    return say(template, target=target, condition=clause, **figures_of(unmet))
