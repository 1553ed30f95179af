"""Quests: laying them out, building a scene, winning and losing, and what lies between."""

from gowrules.games.card_game.actions import ChooseHero, ChooseQuest, Move
from gowrules.games.card_game.boxes import queue_effects, run_boxes, wake
from gowrules.games.card_game.conditions import holds
from gowrules.games.card_game.content.scenes import Hook
from gowrules.games.card_game.events import (
    AbilityRefreshed,
    CarrierChosen,
    HindranceApplied,
    Phase,
    Place,
    QuestDealt,
    QuestWon,
    SceneBuilt,
    SceneCleared,
    Shuffled,
)
from gowrules.games.card_game.heroes import (
    begin,
    change_rage,
    change_tokens,
    discard_played,
    end_game,
    moved,
    on_foot,
    put_display_under,
    set_damage,
)
from gowrules.games.card_game.modifiers import QUEST_LONG, expire
from gowrules.games.card_game.pieces import Tokens
from gowrules.games.card_game.standees import clear_standees, move, moves_of
from gowrules.games.card_game.state import OFF, Table
from gowrules.games.card_game.tasks import (
    CLOSE_EVENT,
    ApplyHindrance,
    BeginRound,
    BeginUpgrades,
    BuildScene,
    CleanUp,
    CloseEvent,
    DealQuest,
    DiscardPlayed,
    PickCarrier,
    PickQuest,
    PlaceStandee,
    SetUpScene,
)
from gowrules.kernel.copying import evolve
from gowrules.kernel.piles import pile, with_card

QUESTS_TO_WIN = 3
_NO_TOKENS = Tokens()


def undealt(table: Table, task: DealQuest) -> list[str]:
    """CG-SETUP-5 and CG-SETUP-6: the quests, or the bosses, not yet laid out."""
    dealt = table.bosses if task.boss else table.quests
    return [card for card in table.content.stacks[task.boss] if card not in dealt]


def deal(table: Table, task: DealQuest, quest: str) -> None:
    """CG-SETUP-5: the first quest dealt is played first. CG-SETUP-6: the bosses lie above."""
    if task.boss:
        table.bosses += (quest,)
    else:
        table.quests += (quest,)
    table.tell(QuestDealt, quest=quest, rule="CG-SETUP-6" if task.boss else "CG-SETUP-5")


def _candidates(table: Table) -> tuple[str, ...]:
    if not table.won:
        return table.quests[:1]
    return table.quests[1:] if len(table.won) == 1 else table.bosses


def quest_choices(table: Table, task: PickQuest) -> tuple[ChooseQuest, ...]:
    """CG-QUEST-5: one of the two candidates. CG-QUEST-8: later, any of the three bosses."""
    return tuple([ChooseQuest(quest=quest) for quest in _candidates(table)])


def pick_quest(table: Table, task: PickQuest, action: ChooseQuest) -> None:
    """CG-R-27: the choice, the scene, placement, hindrances from the left, a fresh round."""
    rejected = (quest for quest in _candidates(table) if quest != action.quest)
    table.queue(BuildScene(action.quest), *map(ApplyHindrance, rejected), BeginRound())


def build_scene(table: Table, task: BuildScene) -> None:
    """CG-SETUP-7: each card lies on its starting side. CG-R-5: every scene needs placement.

    CG-INV-12: only a candidate's scene is built.
    """
    if task.quest not in _candidates(table):
        return
    clear_standees(table)
    content = table.content
    cards = content.scenery[task.quest].cards
    table.quest, table.tokens = task.quest, (_NO_TOKENS,) * len(cards)
    table.show(content.scenery[task.quest].backs)
    table.reveal()
    table.tell(SceneBuilt, quest=task.quest, rule="CG-SETUP-7")
    begin(table, Phase.PLACEMENT, None, "CG-SETUP-11")
    for seat in table.seats():
        table.queue(*map(PlaceStandee, content.standees_of[seat]))
    table.queue(*(PickCarrier(seat) for seat in table.seats() if not content.standees_of[seat]))
    table.queue(SetUpScene())


def placements(table: Table, task: PlaceStandee) -> tuple[Move, ...]:
    """CG-SETUP-11: any column with fewer than two standees."""
    down = table.heroes[table.content.owners[task.standee]].down
    return moves_of(table, task.standee) if table.slots[task.standee] == OFF and not down else ()


def place(table: Table, task: PlaceStandee, action: Move) -> None:
    """CG-R-5: a second arrival picks a slot."""
    move(table, action, "CG-SETUP-11")


def carriers(table: Table, task: PickCarrier) -> tuple[ChooseHero, ...]:
    """CG-R-30: a carried hero rides on any standing ally."""
    return tuple(ChooseHero(player=table.heroes[seat].id) for seat in on_foot(table))


def mount(table: Table, task: PickCarrier, action: ChooseHero) -> None:
    """CG-R-30: at placement, in each preparation, and when the carrier falls."""
    hero = table.heroes[task.seat]
    table.put(task.seat, evolve(hero, carrier=action.player))
    table.tell(CarrierChosen, player=hero.id, carrier=action.player, rule="CG-R-30")


def set_up_scene(table: Table, task: SetUpScene) -> None:
    """CG-QUEST-5: the quest's special rules take force."""
    begin(table, Phase.SCENE_SETUP, None, "CG-QUEST-5")
    wake(table, Hook.SETUP)


def apply_hindrance(table: Table, task: ApplyHindrance) -> None:
    """CG-QUEST-6: the back of a rejected card applies. Its `setup` boxes run now."""
    hindrance = table.content.quest[task.quest].hindrance
    rule = "CG-QUEST-6" if len(table.won) == 1 else "CG-QUEST-8"
    table.hindrances += (task.quest,)
    table.reveal()
    table.tell(HindranceApplied, quest=task.quest, name=hindrance.name, rule=rule)
    queue_effects(table, hindrance.effects, None, None, rule)
    table.queue(CLOSE_EVENT)
    run_boxes(table, hindrance.boxes, Hook.SETUP, None, None)


def close_event(table: Table, task: CloseEvent) -> None:
    """CG-R-25: conditions are tested after each event, and a loss (CG-END-3) beats a win."""
    table.fired = ()
    if table.quest is None or table.quest in table.won:
        return
    quest = table.content.quest[table.quest]
    if quest.loss is not None and holds(table, quest.loss):
        end_game(table, "quest_lost", "CG-END-3")
    elif holds(table, quest.win):
        _win(table, quest.id)


def _win(table: Table, quest: str) -> None:
    """CG-QUEST-1: the quest ends, and its round is abandoned. CG-END-1: the boss is the last."""
    table.won += (quest,)
    table.tell(QuestWon, quest=quest, rule="CG-QUEST-1")
    table.agenda, table.strike, table.hits, table.draft = (), None, (), ()
    for seat, hero in enumerate(table.heroes):
        if hero.played:
            discard_played(table, DiscardPlayed(seat, hero.played))
    if len(table.won) >= QUESTS_TO_WIN:
        end_game(table, "boss_defeated", "CG-END-1", table.content.players)
        return
    if table.content.options.closing_upgrade:
        table.queue(BeginUpgrades(closing=True))
    table.queue(CleanUp(), PickQuest())


def clean_up(table: Table, task: CleanUp) -> None:
    """CG-QUEST-1: the scene is cleared. CG-QUEST-7: of a hindrance, only the permanent stays."""
    put_display_under(table, "CG-R-25")
    clear_standees(table)
    table.quest, table.round, table.moves = None, 0, 0
    table.backs = table.tokens = table.seen = table.turned = ()
    table.defeated = table.hindrances = ()
    table.tell(SceneCleared, rule="CG-QUEST-1")
    expire(table, QUEST_LONG, "CG-QUEST-7")
    for seat in table.seats():
        _rest(table, seat)
        _gather_cards(table, seat)
    for ability in table.spent:
        table.tell(AbilityRefreshed, ability=ability, rule="CG-R-26")
    table.spent = ()
    begin(table, Phase.QUEST_CHOICE, None, "CG-R-27")


def _rest(table: Table, seat: int) -> None:
    """CG-QUEST-2: damage goes and all stand. CG-QUEST-4: rage goes. CG-R-26: tokens reset."""
    hero = table.heroes[seat]
    table.put(seat, evolve(hero, down=False, carrier=None))
    set_damage(table, seat, 0, "CG-QUEST-2")
    change_rage(table, seat, -hero.rage, "CG-QUEST-4")
    change_tokens(table, seat, table.content.dashboards[seat].tokens - hero.tokens, "CG-R-26")


def _gather_cards(table: Table, seat: int) -> None:
    """CG-R-26: all a player's cards become the deck. CG-QUEST-3: supply cards go back.

    CG-STATUS-8: only this, or banishing, takes a supply card from a player.
    """
    hero, supplied = table.heroes[seat], table.content.supply_of
    cards, sources = hero.cards, (Place.DECK, Place.HAND, Place.DISCARD)
    deck = pile(card for card in cards if card not in supplied)
    table.put(seat, evolve(hero, deck=deck, top=(), hand=(), played=(), discard=()))
    table.tell(Shuffled, player=hero.id, sources=sources, rule="CG-R-26")
    for card in cards:
        if card in supplied:
            table.supply = with_card(table.supply, card)
            moved(table, card, hero.id, Place.DECK, Place.SUPPLY, "CG-QUEST-3")
