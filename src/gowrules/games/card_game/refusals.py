"""Why an action that is not on offer is refused. No cause depends on anything unseen."""

from gowrules.games.card_game import actions as ac
from gowrules.games.card_game import tasks
from gowrules.games.card_game.content.cards import CardType, Moment, Power
from gowrules.games.card_game.enemies import intact_armors, is_alive
from gowrules.games.card_game.events import Phase
from gowrules.games.card_game.powers import ability_named
from gowrules.games.card_game.reach import in_reach
from gowrules.games.card_game.sets import joins, last_set_is_numbered, mode_of
from gowrules.games.card_game.standees import columns_of, standees_in
from gowrules.games.card_game.state import Table
from gowrules.games.card_game.wording import MOMENTS, condition_text, cost_text
from gowrules.kernel.errors import Refusal
from gowrules.kernel.piles import distinct
from gowrules.kernel.refusals import refuse, unknown
from gowrules.kernel.words import listed, sentence

_ATTACKS = (CardType.MELEE, CardType.RANGED)


def _no(code: str, rule: str, message: str) -> Refusal:
    return refuse(code, rule, sentence(message))


def _not_in_hand(rule: str) -> Refusal:
    return _no("not_in_hand", rule, "that card is not in your hand")


_NO_NUMBER = _no("no_number", "CG-CARD-4", "a set needs a number, and this one would have none")
_NO_SUCH_CARD = _no("no_such_position", "CG-SETUP-7", "the scene has no card at that position")


def in_hero_step(table: Table, task: tasks.HeroChoice, action: ac.Action) -> Refusal | None:
    """For the active hero's choice."""
    if isinstance(action, ac.Move | ac.Swap):
        if table.moves:
            return _no("already_moved", "CG-HERO-2", "you have already moved this turn")
        return _standee(table, table.content.standees_of[task.seat], action)
    if isinstance(action, ac.Interact):
        return _spot(table, task.seat, action)
    if isinstance(action, ac.Attack):
        return _no("no_set", "CG-CARD-4", "play a melee or ranged card first")
    if isinstance(action, ac.PlayCard) and not (unplayable := _card(table, task.seat, action)):
        kind = mode_of(table.content, action).kind
        if kind in _ATTACKS:
            if in_reach(table, table.layout(), columns_of(table, task.seat), kind):
                return _NO_NUMBER
            rule = "CG-ATTACK-2" if kind is CardType.MELEE else "CG-ATTACK-3"
            return _no("no_target", rule, f"no enemy in your column is within {kind} reach")
    elif isinstance(action, ac.PlayCard):
        return unplayable
    return _power(table, task.seat, Moment.OWN_STEP, action)


def in_window(table: Table, task: tasks.Respond, action: ac.Action) -> Refusal | None:
    """For a hero's turn in a window."""
    if isinstance(action, ac.PlayCard) and (unplayable := _card(table, task.seat, action)):
        return unplayable
    return _power(table, task.seat, task.moment, action)


def _card(table: Table, seat: int, action: ac.PlayCard) -> Refusal | None:
    if action.card not in table.heroes[seat].hand:
        return _not_in_hand("CG-CARD-3")
    card = table.content.card[action.card]
    if not 0 <= action.mode < len(card.modes):
        return _no("no_such_mode", "CG-CARD-2", f"{card.name} cannot be played in that way")
    return None


def _power(table: Table, seat: int, moment: Moment, action: ac.Action) -> Refusal | None:
    if isinstance(action, ac.PlayCard):
        mode = mode_of(table.content, action)
        if mode.kind is CardType.NUMBER:
            return _no("number_alone", "CG-R-6", "a number can only be added to a set")
        if mode.kind is not CardType.SPECIAL:
            when = "when you are hit" if mode.kind is CardType.DEFENSE else "in your hero step"
            return _no("wrong_step", "CG-CARD-6", f"a {mode.kind} card is played {when}")
        power = Power(name="that card", effects=(), windows=mode.windows, needs=mode.needs)
        return _timing(power, moment, "CG-CARD-7")
    if isinstance(action, ac.UseRage):
        return _rage(table, seat, moment, action)
    if isinstance(action, ac.UseAbility):
        ability = ability_named(table.content, action.ability)
        if ability is None or not 0 <= action.option < len(ability.options):
            return _no("no_such_ability", "CG-SOLO-3", "no companion in play has that ability")
        if ability.id in table.spent:
            return _no("ability_spent", "CG-SOLO-4", "that ability is spent")
        return _timing(ability.options[action.option], moment, "CG-R-29")
    return None


def _rage(table: Table, seat: int, moment: Moment, action: ac.UseRage) -> Refusal | None:
    hero, dashboard = table.heroes[seat], table.content.dashboards[seat]
    if action.player != hero.id or seat != table.active:
        return _no("not_own_turn", "CG-RAGE-4", "a hero uses rage only in their own turn")
    if hero.rage < dashboard.rage:
        message = f"your ability needs {dashboard.rage} rage, and you have {hero.rage}"
        return _no("rage_not_full", "CG-RAGE-3", message)
    if table.phase is not Phase.HERO_STEP and not table.content.options.rage_in_scene_step:
        return _no("wrong_moment", "CG-R-11", "in this game, rage is not used in a scene step")
    return _timing(dashboard.ability, moment, "CG-RAGE-4")


def _timing(power: Power, moment: Moment, rule: str) -> Refusal | None:
    if moment not in power.windows:
        when = listed((MOMENTS[window] for window in power.windows), "or", "as part of a set")
        return _no("wrong_moment", rule, f"{power.name} is used only {when}")
    if power.needs is not None:
        message = f"{power.name} is used only if {condition_text(power.needs)}"
        return _no("condition_not_met", rule, message)
    return None


def _standee(table: Table, own: tuple[int, ...], action: ac.Action) -> Refusal | None:
    if not isinstance(action, ac.Move | ac.Swap):
        return None
    mine = [standee for standee in own if table.content.standees[standee] == action.standee]
    if not mine:
        return _no("wrong_standee", "CG-HERO-3", "that is not a standee that you may move now")
    if isinstance(action, ac.Swap):
        if (
            table.phase is Phase.HERO_STEP
            and len(standees_in(table, table.slots[mine[0]] // 2)) < 2
        ):
            return _no("nobody_to_swap", "CG-HERO-6", "nobody shares that column")
        return None
    if not 1 <= action.column <= len(table.backs) // 2:
        return _no("no_such_column", "CG-HERO-3", f"the columns are 1 to {len(table.backs) // 2}")
    there = standees_in(table, action.column - 1)
    if mine[0] in there:
        return _no("same_column", "CG-HERO-3", "a move ends in another column")
    if len(there) > 1:
        return _no("column_full", "CG-HERO-3", "that column already holds two standees")
    return _no("alone_in_front", "CG-HERO-5", "a lone standee is always in front")


def in_placement(table: Table, task: tasks.PlaceStandee, action: ac.Action) -> Refusal | None:
    """For putting a standee on a new scene."""
    return _standee(table, (task.standee,), action)


def in_free_move(table: Table, task: tasks.PickMove, action: ac.Action) -> Refusal | None:
    """For a move that an effect gives."""
    return _standee(table, table.content.standees_of[task.seat], action)


def _spot(table: Table, seat: int, action: ac.Interact) -> Refusal:
    layout = table.layout()
    if action.position not in layout.positions:
        return _NO_SUCH_CARD
    at = layout.positions.index(action.position)
    if not 0 <= action.spot < len(layout.faces[at].spots):
        return _no("no_such_spot", "CG-HERO-7", "that card shows no such interaction spot")
    if at % layout.columns not in columns_of(table, seat):
        return _no("other_column", "CG-HERO-7", "that spot is not in your column")
    cost = cost_text(layout.faces[at].spots[action.spot])
    return _no("cannot_pay", "CG-R-12", f"your hand cannot pay {cost}")


def _joining(table: Table, seat: int, action: ac.PlayCard, kind: CardType) -> Refusal:
    if unplayable := _card(table, seat, action):
        return unplayable
    mode = mode_of(table.content, action)
    opens = kind is CardType.DEFENSE and mode.kind is kind
    if opens or (table.draft and joins(table.content, mode, kind)):
        return _NO_NUMBER
    if not table.draft:
        return _no("no_set", "CG-R-6", "a defense starts with a defense card")
    return _no("cannot_join", "CG-R-6", "a set has one action card, and the rest are numbers")


def in_attack(table: Table, task: tasks.BuildAttack, action: ac.Action) -> Refusal:
    """For a step of an attack."""
    kind, layout = mode_of(table.content, table.draft[0]).kind, table.layout()
    if isinstance(action, ac.PlayCard):
        return _joining(table, task.seat, action, kind)
    if not isinstance(action, ac.Attack):
        return _no("set_unfinished", "CG-R-7", "finish the attack first")
    if not last_set_is_numbered(table.content, table.draft, kind):
        return _NO_NUMBER
    if action.position not in layout.positions:
        return _NO_SUCH_CARD
    at, columns = layout.positions.index(action.position), columns_of(table, task.seat)
    if not is_alive(table, layout, at):
        return _no("no_enemy", "CG-R-7", "that card shows no undefeated enemy")
    if at % layout.columns not in columns:
        return _no("other_column", "CG-ATTACK-1", "that enemy is not in your column")
    if at not in in_reach(table, layout, columns, kind):
        return _no("out_of_reach", "CG-ATTACK-2", "melee reaches only the bottom row")
    armors = listed(map(str, intact_armors(table, layout, at)), "or", "none")
    return _no("wrong_armor", "CG-R-9", f"the armor to name on that card is {armors}")


def in_defense(
    table: Table, task: tasks.Defend | tasks.BuildDefense, action: ac.Action
) -> Refusal | None:
    """For a step of a defense."""
    if isinstance(action, ac.PlayCard):
        return _joining(table, task.seat, action, CardType.DEFENSE)
    return _NO_NUMBER if isinstance(action, ac.TakeHit) else None


def in_payment(table: Table, task: tasks.PaySpot, action: ac.Action) -> Refusal:
    """For a step of paying for a spot."""
    if not isinstance(action, ac.Discard):
        return _no("cost_unpaid", "CG-R-12", "finish paying for the spot first")
    if action.card not in table.heroes[task.seat].hand:
        return _not_in_hand("CG-R-12")
    message = "that card does not pay this part of the cost, or is needed for a later part"
    return _no("wrong_payment", "CG-R-12", message)


def in_upgrade(table: Table, task: tasks.PickUpgrade, action: ac.Action) -> Refusal | None:
    """For a pick in the upgrade phase."""
    if isinstance(action, ac.TakeUpgrade):
        return _no("not_on_display", "CG-UPGRADE-2", "that card is not on display")
    if isinstance(action, ac.Banish):
        return _no("not_in_discard", "CG-UPGRADE-3", "that card is not in your discard pile")
    if isinstance(action, ac.Pass):
        return _no("must_pick", "CG-R-24", "you may pass only when the display is empty")
    return None


def in_quest_choice(table: Table, task: tasks.PickQuest, action: ac.Action) -> Refusal | None:
    """For the choice of a quest or boss."""
    if isinstance(action, ac.ChooseQuest):
        rule = "CG-QUEST-5" if len(table.won) < 2 else "CG-QUEST-8"
        return _no("not_a_candidate", rule, "that is not one of the cards laid out for this choice")
    return None


def in_deal(table: Table, task: tasks.DealQuest, action: ac.Action) -> Refusal | None:
    """For entering a quest or boss card that was laid out."""
    if not isinstance(action, ac.Deal):
        return None
    what, rule = ("boss", "CG-SETUP-6") if task.boss else ("quest", "CG-SETUP-5")
    misnamed = unknown(what, action.quest, table.content.stacks[task.boss], rule)
    return misnamed or _no("already_dealt", rule, f"that {what} is already laid out")


def in_draw(table: Table, task: tasks.DrawCard | tasks.Reveal, action: ac.Action) -> Refusal | None:
    """For entering a card that was drawn or revealed."""
    if not isinstance(action, ac.Draw):
        return None
    if isinstance(task, tasks.Reveal):
        rule, known_top = "CG-SCENE-1", () if table.upgrade_deck else table.under
    else:
        rule, known_top = "CG-DRAW-1", table.heroes[task.seat].top
    cards = table.content.card
    if misnamed := unknown("card", action.card, cards, rule):
        return misnamed
    if known_top:
        return _no("not_on_top", rule, f"the top card is known to be {cards[known_top[0]].name}")
    return _no("not_in_deck", rule, f"that deck has no {cards[action.card].name} to give now")


def in_roll(table: Table, task: tasks.RollDie, action: ac.Action) -> Refusal | None:
    """For entering a roll."""
    if not isinstance(action, ac.Roll):
        return None
    faces = listed(map(str, distinct(table.content.die)), "or")
    return _no("no_such_face", "CG-ATTACK-4", f"the enemy die shows {faces}")
