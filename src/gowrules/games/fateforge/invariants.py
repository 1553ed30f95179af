"""What holds in every position and across every step."""

from collections import Counter

from gowrules.games.fateforge.content.records import Card, Role
from gowrules.games.fateforge.pieces import Figure, Phase
from gowrules.games.fateforge.state import FIRST_FATE, MOST_FATE, Table
from gowrules.kernel.invariants import (
    AnyInvariant,
    Happened,
    Invariant,
    Run,
    StepInvariant,
    TaskInvariant,
)
from gowrules.kernel.questions import is_settled


def fate_adds_up(table: Table) -> bool:
    """FF-INV-1: every fate token is one of the first two or an award, until a replay spends it."""
    return 0 <= table.fate == FIRST_FATE + table.awards - table.replays <= MOST_FATE


def spell_tokens_pair(table: Table) -> bool:
    """FF-INV-2: both spell tokens are in play, or neither is."""
    return (table.spell is None) == (table.spell_token is None)


def only_heroes_are_pinned(table: Table) -> bool:
    """FF-INV-3, for a position: no enemy or henchman is pinned."""
    return not any(_is_wrongly_pinned(figure) for figure in table.figures)


def _is_wrongly_pinned(figure: Figure) -> bool:
    return figure.pinned and figure.role is not Role.HERO


def pinned_heroes_stay(before: Table, after: Table, events: Happened) -> bool:
    """FF-INV-3, for a step: a pinned hero is where they were, unless the scene was cleared."""
    return not after.figures or all(
        any(later.id == figure.id and later.zone == figure.zone for later in after.figures)
        for figure in before.figures
        if figure.pinned
    )


def no_task_moves_the_pinned(run: Run[Table]) -> bool:
    """FF-INV-3, for a task: it leaves each pinned hero in their zone, or clears the map away."""
    before, after = run.before.figures, run.after.figures
    stay = after is before or all(
        any(later.id == figure.id and later.zone == figure.zone for later in after)
        for figure in before
        if _is_a_pinned_hero(figure)
    )
    return stay or not run.after.zones


def _is_a_pinned_hero(figure: Figure) -> bool:
    return figure.pinned and figure.role is Role.HERO


def _card(table: Table, figure: Figure) -> Card:
    """A scene's own card comes before the pack's."""
    own = [card for card in (table.scene.cards if table.scene else ()) if card.id == figure.card]
    return own[0] if own else table.content.card_by_id[figure.card]


def ridden_mounts_are_unhurt(table: Table) -> bool:
    """FF-INV-4: no damage reaches a mount while it has its rider."""
    return all(
        mount.cubes == 0 and mount.toughness == _card(table, mount).toughness
        for mount in table.figures
        if mount.rider is not None
    )


def only_mounted_are_off_map(table: Table) -> bool:
    """FF-INV-5: only a stack or a mount is off the map, and it is back by Clean-Up."""
    in_round = table.phase in (Phase.HEROES, Phase.HENCHMEN, Phase.ENEMY_TURNS)
    return all(
        in_round and (figure.mount is not None or figure.role is Role.MOUNT)
        for figure in table.figures
        if figure.off_map
    )


def amounts_are_in_range(table: Table) -> bool:
    """FF-INV-6: no amount is negative, or above what its card allows."""
    for hero in table.heroes:
        most = table.content.hero_by_id[hero.id]
        if not (0 <= hero.health <= most.health and 0 <= hero.energy <= most.energy):
            return False
    for figure in table.figures:
        if figure.role is not Role.HERO:
            card = _card(table, figure)
            if not (0 <= figure.cubes < card.health and 0 <= figure.toughness <= card.toughness):
                return False
    bag = table.bag
    return min(bag.gold, bag.gems, bag.food, *(hero.purse for hero in table.heroes)) >= 0


def corruption_is_conserved(table: Table) -> bool:
    """FF-INV-7: the deck and the heroes' cards together make the whole deck."""
    held = tuple(card for hero in table.heroes for card in hero.corruption)
    printed = Counter({card.id: card.copies for card in table.content.corruption})
    return Counter(table.corruption_deck + held) == printed


def mandatory_scenes_are_won(table: Table) -> bool:
    """FF-INV-8, for the story: it never goes on past a failed mandatory scene."""
    return all(played.won for played in table.played if played.mandatory)


INVARIANTS: tuple[AnyInvariant[Table], ...] = (
    Invariant(
        rule="FF-INV-1",
        claim="Fate tokens are 2, plus awards, less replays, and from 0 to 3.",
        holds=fate_adds_up,
    ),
    Invariant(
        rule="FF-INV-2", claim="The spell tokens come and go together.", holds=spell_tokens_pair
    ),
    Invariant(rule="FF-INV-3", claim="Only heroes are pinned.", holds=only_heroes_are_pinned),
    StepInvariant(
        rule="FF-INV-3", claim="A pinned hero stays in their zone.", holds=pinned_heroes_stay
    ),
    TaskInvariant(
        rule="FF-INV-3",
        claim="No task moves or removes a pinned hero, unless it ends the scene.",
        holds=no_task_moves_the_pinned,
    ),
    Invariant(rule="FF-INV-4", claim="A ridden mount is unhurt.", holds=ridden_mounts_are_unhurt),
    Invariant(
        rule="FF-INV-5",
        claim="Only stacks and mounts are off the map, and only until Clean-Up.",
        holds=only_mounted_are_off_map,
    ),
    Invariant(
        rule="FF-INV-6",
        claim="Health, energy and toughness are from 0 to their maximum, and gold is 0 or more.",
        holds=amounts_are_in_range,
    ),
    Invariant(
        rule="FF-INV-7",
        claim="Every Corruption card is in the deck or with a hero.",
        holds=corruption_is_conserved,
    ),
    Invariant(
        rule="FF-INV-8",
        claim="Every mandatory scene behind the party was won.",
        holds=mandatory_scenes_are_won,
    ),
    Invariant(
        rule="FF-INV-8",
        claim="A running campaign asks something, and an ended one asks nothing.",
        holds=is_settled,
    ),
)
