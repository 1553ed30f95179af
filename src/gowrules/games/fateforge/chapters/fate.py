"""The end of a scene: bonus gold, fate tokens and replays."""

from attrs import evolve

from gowrules.games.fateforge import actions, effects, events, tasks
from gowrules.games.fateforge.content.records import Scene
from gowrules.games.fateforge.menus import Entry
from gowrules.games.fateforge.pieces import Hero, Phase, Played
from gowrules.games.fateforge.queries import active_enemies, card_of, standing_heroes
from gowrules.games.fateforge.state import Table
from gowrules.kernel.forms import form_for
from gowrules.kernel.piles import with_card, without
from gowrules.kernel.records import Outcome


def _end_scene(table: Table, action: actions.EndScene) -> None:
    """FF-FATE-2, FF-FATE-3: the story goes on, unless a mandatory scene was failed."""
    scene = table.scene
    if scene is None:
        return
    goes_on = action.won or not scene.mandatory
    if goes_on and scene.bonus_colours:
        _settle_bonus(table, scene)
    _clear_away(table)
    rule = "FF-FATE-2" if scene.mandatory else "FF-FATE-3"
    table.tell(events.SceneEnded, scene=scene.id, name=scene.name, won=action.won, rule=rule)
    if goes_on:
        played = Played(
            scene=scene.id,
            name=scene.name,
            mandatory=scene.mandatory,
            finale=scene.finale,
            won=action.won,
        )
        table.played += (played,)
        table.queue(tasks.StartStory())
    else:
        table.phase = Phase.FAILED
        table.queue(tasks.OfferReplay())


def _settle_bonus(table: Table, scene: Scene) -> None:
    """FF-EXT-1, FF-EXT-2, FF-R-8: every enemy of the colours must have fallen."""

    def wanted(cards: tuple[str, ...]) -> bool:
        return any(card_of(table, card).colour in scene.bonus_colours for card in cards)

    alive = tuple(figure.card for figure in table.figures if figure.hostile)
    earned = wanted(table.fallen) and not wanted(alive + table.escaped)
    table.tell(events.BonusSettled, gold=scene.bonus_gold, earned=earned, rule="FF-EXT-2")
    if earned:
        effects.change_bag(table, "FF-EXT-1", gold=scene.bonus_gold)


def _clear_away(table: Table) -> None:
    """FF-R-9, FF-R-16: the spell and pins end with the scene, as does the rest of the round."""
    effects.end_spell(table, "FF-R-9")
    table.agenda = table.zones = table.figures = table.placed = table.fallen = table.escaped = ()
    table.round, table.turn = 0, None
    table.struck_fast = table.may_react = False


def _endings(table: Table) -> list[actions.EndScene]:
    """Examples wait for round 2, or for one side to be gone. The form takes either at once."""
    if table.round < 2 and standing_heroes(table) and active_enemies(table):
        return []
    return [actions.EndScene(won=True), actions.EndScene(won=False)]


def has_fate(table: Table) -> bool:
    """Whether the party can pay for a replay."""
    return table.fate > 0


def out_of_fate(table: Table) -> None:
    """FF-FATE-5: failing a mandatory scene with no token loses the campaign."""
    _lose(table, "out_of_fate", "FF-FATE-5")


def _lose(table: Table, reason: str, rule: str) -> None:
    table.outcome = Outcome(winners=(), reason=reason, rule=rule)
    table.tell(events.CampaignEnded, won=False, rule=rule)


def _give_up(table: Table, action: actions.GiveUp) -> None:
    """FF-R-6: declining a replay loses the campaign."""
    _lose(table, "gave_up", "FF-R-6")


def _replay(table: Table, action: actions.Replay) -> None:
    """FF-FATE-4, FF-FATE-7, FF-R-7: a token buys a new attempt, rested and without the gains."""
    if not has_fate(table):
        out_of_fate(table)
        return
    table.fate -= 1
    table.replays += 1
    table.tell(events.FateChanged, change=-1, tokens=table.fate, rule="FF-FATE-4")
    found = table.found
    effects.change_bag(table, "FF-R-7", gold=-found.gold, gems=-found.gems, food=-found.food)
    for hero in table.heroes:
        _give_back(table, hero)
        most = table.content.hero_by_id[hero.id]
        effects.change_hero(table, hero.id, "FF-FATE-7", health=most.health, energy=most.energy)
    table.queue(tasks.SetUpScene(replay=True))


def _give_back(table: Table, hero: Hero) -> None:
    """FF-FATE-8, FF-FATE-9: new items and Corruption go back. What was used up stays gone."""
    items, corruption = hero.items, hero.corruption
    for item in hero.new_items:
        items = without(items, item)
        table.tell(events.ItemLost, hero=hero.id, item=item, rule="FF-R-7")
    for card in hero.new_corruption:
        corruption = without(corruption, card)
        table.corruption_deck = with_card(table.corruption_deck, card)
        table.tell(events.CorruptionReturned, hero=hero.id, card=card, rule="FF-FATE-9")
    effects.put_hero(
        table, evolve(hero, items=items, corruption=corruption, new_items=(), new_corruption=())
    )


END_SCENE = Entry(
    action=actions.EndScene,
    candidates=_endings,
    apply=_end_scene,
    form=lambda table: form_for(actions.EndScene, "End the scene"),
    closes=True,
)
REPLAY = Entry(
    action=actions.Replay, candidates=lambda table: [actions.Replay()], apply=_replay, closes=True
)
GIVE_UP = Entry(
    action=actions.GiveUp,
    candidates=lambda table: [actions.GiveUp()],
    apply=_give_up,
    closes=True,
)
