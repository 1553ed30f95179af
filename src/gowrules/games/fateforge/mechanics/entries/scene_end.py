"""The end of a scene, and its bonus gold."""

from gowrules.games.fateforge import actions, events, tasks
from gowrules.games.fateforge.content.records import Scene
from gowrules.games.fateforge.mechanics.party import change_bag, end_spell
from gowrules.games.fateforge.mechanics.queries import active_enemies, card_of, standing_heroes
from gowrules.games.fateforge.mechanics.questions import FormEntry
from gowrules.games.fateforge.pieces import Phase, Played
from gowrules.games.fateforge.state import Table
from gowrules.kernel.forms import Form, form_for


class EndingScene(FormEntry[actions.EndScene]):
    """FF-FATE-2, FF-FATE-3: the story goes on, unless a mandatory scene was failed."""

    action, closes = actions.EndScene, True

    def options(self, table: Table) -> list[actions.EndScene]:
        """Examples wait for round 2, or for one side to be gone. The form takes either at once."""
        if table.round < 2 and standing_heroes(table) and active_enemies(table):
            return []
        return [actions.EndScene(won=True), actions.EndScene(won=False)]

    def answer(self, table: Table, action: actions.EndScene) -> None:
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

    def form(self, table: Table) -> Form:
        return form_for(actions.EndScene, "End the scene")


def _settle_bonus(table: Table, scene: Scene) -> None:
    """FF-EXT-1, FF-EXT-2, FF-R-8: every enemy of the colours must have fallen."""

    def wanted(cards: tuple[str, ...]) -> bool:
        return any(card_of(table, card).colour in scene.bonus_colours for card in cards)

    alive = tuple(figure.card for figure in table.figures if figure.hostile)
    earned = wanted(table.fallen) and not wanted(alive + table.escaped)
    table.tell(
        events.BonusSettled, gold=scene.bonus_gold, earned=earned, rule="FF-EXT-2", cause=scene.id
    )
    if earned:
        change_bag(table, "FF-EXT-1", gold=scene.bonus_gold, cause=scene.id)


def _clear_away(table: Table) -> None:
    """FF-R-9, FF-R-16: the spell and pins end with the scene, as does the rest of the round."""
    end_spell(table, "FF-R-9")
    table.agenda = table.zones = table.figures = table.placed = table.fallen = table.escaped = ()
    table.round, table.turn = 0, None
    table.struck_fast = table.may_react = False
