"""The refusals that several chapters give. No cause depends on anything unseen."""

from gowrules.games.card_game.actions import Move, PlayCard, Swap, UseAbility, UseRage
from gowrules.games.card_game.content.cards import CardType, Mode, Moment, Power
from gowrules.games.card_game.events import Phase
from gowrules.games.card_game.mechanics.enemies import is_alive
from gowrules.games.card_game.mechanics.powers import ability_named
from gowrules.games.card_game.mechanics.sets import joins, mode_of
from gowrules.games.card_game.mechanics.standees import columns_of, standees_in
from gowrules.games.card_game.state import Table
from gowrules.games.card_game.text.cards import moment_text
from gowrules.games.card_game.text.names import Names
from gowrules.games.card_game.text.phrases import (
    named_card,
    named_face,
    named_hero,
    named_standee,
    stated_condition,
    unmatched,
)
from gowrules.kernel.errors import Refusal
from gowrules.kernel.records import BaseAction
from gowrules.kernel.refusals import refuse, unknown
from gowrules.kernel.saying import Detail, Phrase, say
from gowrules.kernel.words import listed

NO_NUMBER = refuse("no_number", "CG-CARD-4", "A set needs a number, and this one would have none.")
NO_SUCH_ABILITY = refuse("no_such_ability", "CG-SOLO-3", "No companion in play has that ability.")


def not_in_hand(table: Table, seat: int, card: str, rule: str) -> Refusal:
    """For a card that is not there to play or discard."""
    said = say(
        "{card} is not in {hero}'s hand.",
        card=named_card(table, card),
        hero=named_hero(table, seat),
    )
    return refuse("not_in_hand", rule, said)


def not_in_discard(table: Table, seat: int, card: str, rule: str) -> Refusal:
    """For a card that is not there to banish."""
    said = say(
        "{card} is not in {hero}'s discard pile.",
        card=named_card(table, card),
        hero=named_hero(table, seat),
    )
    return refuse("not_in_discard", rule, said)


def no_such_position(table: Table, position: str) -> Refusal | None:
    """CG-SETUP-7: a position is one of the scene's."""
    if position in table.layout().positions:
        return None
    said = say("The scene has no card at {position}.", position=unmatched(position))
    return refuse("no_such_position", "CG-SETUP-7", said)


def no_such_column(table: Table, column: int, rule: str) -> Refusal | None:
    """A column is one of the scene's."""
    columns = len(table.backs) // 2
    if 1 <= column <= columns:
        return None
    return refuse(
        "no_such_column", rule, say("The columns are {first} to {last}.", first=1, last=columns)
    )


def no_enemy(table: Table, position: str, rule: str) -> Refusal | None:
    """A target is a position that shows an undefeated enemy."""
    if misnamed := no_such_position(table, position):
        return misnamed
    at = table.layout().positions.index(position)
    if is_alive(table, table.layout(), at):
        return None
    said = say("There is no undefeated enemy on {position}.", position=named_face(table, at))
    return refuse("no_enemy", rule, said)


def out_of_column(table: Table, seat: int, at: int, rule: str) -> Refusal | None:
    """An enemy is attacked, and a spot is used, from its own column."""
    if at % table.layout().columns in columns_of(table, seat):
        return None
    said = say(
        "{hero}'s column does not hold {position}.",
        hero=named_hero(table, seat),
        position=named_face(table, at),
    )
    return refuse("other_column", rule, said)


def why_not_stand(table: Table, player: str, rule: str) -> Refusal | None:
    """CG-R-4: a hero who is chosen is in the game, and not down."""
    if misnamed := unknown("hero", player, table.players, rule):
        return misnamed
    seat = table.players.index(player)
    if not table.heroes[seat].down:
        return None
    said = say(
        "A hero who is down cannot be chosen, which rules out {hero}.", hero=named_hero(table, seat)
    )
    return refuse("hero_down", "CG-R-4", said)


def why_not_play(table: Table, seat: int, action: PlayCard) -> Refusal | None:
    """CG-CARD-3: a card is played from the hand. CG-CARD-2: in one of its modes."""
    if action.card not in table.heroes[seat].hand:
        return not_in_hand(table, seat, action.card, "CG-CARD-3")
    if not 0 <= action.mode < len(table.content.card[action.card].modes):
        said = say("{card} cannot be played in that way.", card=named_card(table, action.card))
        return refuse("no_such_mode", "CG-CARD-2", said)
    return None


def why_not_move(table: Table, own: tuple[int, ...], action: BaseAction) -> Refusal | None:
    """CG-HERO-3: what is wrong with a move or a swap, given the standees that may make it."""
    if not isinstance(action, Move | Swap):
        return None
    mine, standee = _standees(table, own, "or"), named_standee(table, action.standee)
    found = [it for it in own if table.content.standees[it] == action.standee]
    if not found:
        said = say("Only {standees} may move now, not {standee}.", standees=mine, standee=standee)
        return refuse("wrong_standee", "CG-HERO-3", said)
    if isinstance(action, Swap):
        alone = len(standees_in(table, table.slots[found[0]] // 2)) < 2
        if alone and table.phase is Phase.HERO_STEP:
            said = say("Nobody shares {standee}'s column.", standee=standee)
            return refuse("nobody_to_swap", "CG-HERO-6", said)
        return None
    column = action.column
    if off_scene := no_such_column(table, column, "CG-HERO-3"):
        return off_scene
    there = standees_in(table, column - 1)
    if found[0] in there:
        said = say(
            "{standee} is in column {column} already, and a move ends in another.",
            standee=standee,
            column=column,
        )
        return refuse("same_column", "CG-HERO-3", said)
    if len(there) > 1:
        said = say(
            "Column {column} is full: it holds {standees}.",
            column=column,
            standees=_standees(table, there, "and"),
        )
        return refuse("column_full", "CG-HERO-3", said)
    said = say("Column {column} is empty, and a lone standee is always in front.", column=column)
    return refuse("alone_in_front", "CG-HERO-5", said)


def _standees(table: Table, standees: tuple[int, ...], joiner: str) -> Phrase:
    ids = tuple(table.content.standees[it] for it in standees)
    return Phrase(ids, listed(map(Names(table).standee, ids), joiner, "nobody"))


def why_not_join(table: Table, seat: int, action: PlayCard, kind: CardType) -> Refusal:
    """CG-R-6: why a card that is not on offer cannot go into a set of some kind."""
    if unplayable := why_not_play(table, seat, action):
        return unplayable
    mode = mode_of(table.content, action)
    opens = kind is CardType.DEFENSE and mode.kind is kind
    if opens or (table.draft and joins(table.content, mode, kind)):
        return NO_NUMBER
    if not table.draft:
        said = say(
            "A defense starts with a defense card, and {card} would be a {played_as} card.",
            reason="defense",
            **_playing(table, action),
        )
        return refuse("no_set", "CG-R-6", said)
    return cannot_join(table, action, kind, table.content.options.merge_actions, "CG-R-6")


def cannot_join(
    table: Table, action: PlayCard, kind: CardType, merging: bool, rule: str
) -> Refusal:
    """For a card that is no number, nor, where they may merge, of the set's own kind."""
    kinds = ("number", *[kind.value] * merging)
    said = say(
        "As a {played_as} card, {card} cannot join this {kind} set. Add a {kinds} card.",
        kinds=Phrase(kinds, listed(kinds, "or")),
        kind=kind.value,
        **_playing(table, action),
    )
    return refuse("cannot_join", rule, said)


def _playing(table: Table, action: PlayCard) -> dict[str, Detail | Phrase]:
    return {
        "card": named_card(table, action.card),
        "played_as": mode_of(table.content, action).kind.value,
    }


def why_not_draw(table: Table, card: str, known_top: tuple[str, ...], rule: str) -> Refusal:
    """Why a card cannot have come off a deck, given the cards known to lie on top of it."""
    if misnamed := unknown("card", card, table.content.card, rule):
        return misnamed
    if known_top:
        said = say("The top card is known to be {card}.", card=named_card(table, known_top[0]))
        return refuse("not_on_top", rule, said)
    return refuse(
        "not_in_deck", rule, say("{card} is not in that deck now.", card=named_card(table, card))
    )


def why_not_use(table: Table, seat: int, moment: Moment, action: BaseAction) -> Refusal | None:
    """CG-CARD-7: what keeps a hero from using a card, their rage or a companion at a moment."""
    if isinstance(action, PlayCard):
        return why_not_play(table, seat, action) or _why_not_special(table, moment, action)
    if isinstance(action, UseRage):
        return _why_not_rage(table, seat, moment, action)
    if isinstance(action, UseAbility):
        ability = ability_named(table.content, action.ability)
        if ability is None or not 0 <= action.option < len(ability.options):
            return NO_SUCH_ABILITY
        if ability.id in table.spent:
            said = say(
                "{ability} is spent.", ability=Phrase(ability.id, Names(table).ability(ability.id))
            )
            return refuse("ability_spent", "CG-SOLO-4", said)
        power = ability.options[action.option]
        return _mistimed(Phrase(ability.id, power.name), power, moment, "CG-R-29")
    return None


def _why_not_special(table: Table, moment: Moment, action: PlayCard) -> Refusal | None:
    mode, card = mode_of(table.content, action), named_card(table, action.card)
    if mode.kind is CardType.NUMBER:
        said = say("As a number, {card} can only be added to a set.", card=card)
        return refuse("number_alone", "CG-R-6", said)
    if mode.kind is CardType.SPECIAL:
        return _mistimed(card, mode, moment, "CG-CARD-7")
    if mode.kind is CardType.DEFENSE:
        said = say(
            "As a {played_as} card, {card} is played when you are asked to defend.",
            **_playing(table, action),
        )
    else:
        said = say(
            "As a {played_as} card, {card} is played as a choice of your hero step.",
            **_playing(table, action),
        )
    return refuse("wrong_step", "CG-CARD-6", said)


def _why_not_rage(table: Table, seat: int, moment: Moment, action: UseRage) -> Refusal | None:
    hero, dashboard = table.heroes[seat], table.content.dashboards[seat]
    power, who = Phrase(hero.id, dashboard.ability.name), named_hero(table, seat)
    if action.player != hero.id:
        said = say("Only {hero}'s own rage can be used here.", hero=who, reason="other_hero")
        return refuse("not_own_turn", "CG-RAGE-4", said)
    if seat != table.active:
        said = say(
            "{power} is used only in {hero}'s own turn.", power=power, hero=who, reason="other_turn"
        )
        return refuse("not_own_turn", "CG-RAGE-4", said)
    if hero.rage < dashboard.rage:
        said = say(
            "{power} needs {needed} rage, and you have {rage}.",
            power=power,
            needed=dashboard.rage,
            rage=hero.rage,
        )
        return refuse("rage_not_full", "CG-RAGE-3", said)
    if table.phase is not Phase.HERO_STEP and not table.content.options.rage_in_scene_step:
        said = say("In this game, rage is not used in a scene step.", reason="option")
        return refuse("wrong_moment", "CG-R-11", said)
    return _mistimed(power, dashboard.ability, moment, "CG-RAGE-4")


def _mistimed(name: Phrase, power: Power | Mode, moment: Moment, rule: str) -> Refusal | None:
    if moment not in power.windows:
        when = listed(map(moment_text, power.windows), "or", "as part of a set")
        moments = Phrase(tuple(it.value for it in power.windows), when)
        said = say("{power} is used only {moments}.", power=name, moments=moments, reason="windows")
        return refuse("wrong_moment", rule, said)
    if power.needs is not None:
        said = say(
            "{power} is used only if {condition}.",
            power=name,
            condition=stated_condition(power.needs),
        )
        return refuse("condition_not_met", rule, said)
    return None
