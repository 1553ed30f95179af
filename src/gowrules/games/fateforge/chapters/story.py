"""The campaign between scenes: which scene is next, story awards and victory."""

from attrs import evolve

from gowrules.games.fateforge import actions, effects, events, tasks
from gowrules.games.fateforge.content.checks import scene_faults
from gowrules.games.fateforge.content.records import Role, Scene, Zone
from gowrules.games.fateforge.menus import Entry
from gowrules.games.fateforge.pieces import Bag, Figure, Phase
from gowrules.games.fateforge.queries import card_of
from gowrules.games.fateforge.state import MOST_FATE, Table
from gowrules.kernel.errors import Refusal
from gowrules.kernel.forms import form_for
from gowrules.kernel.records import Outcome
from gowrules.kernel.refusals import refuse, unknown
from gowrules.kernel.words import listed


def start_story(table: Table, task: tasks.StartStory) -> None:
    """The party is between scenes."""
    table.phase, table.scene = Phase.STORY, None
    table.tell(events.PhaseBegan, phase=table.phase, round=0, rule="FF-SET-1")
    table.queue(tasks.Story())


def set_up_scene(table: Table, task: tasks.SetUpScene) -> None:
    """FF-FATE-6, FF-HEN-1: each attempt starts from the set-up, the one source of henchmen."""
    scene = table.scene
    if scene is None or table.figures:
        return
    rule = "FF-FATE-6" if task.replay else "FF-SET-1"
    table.tell(events.SceneStarted, scene=scene.id, name=scene.name, replay=task.replay, rule=rule)
    table.zones = tuple(_linked_both_ways(scene, zone) for zone in scene.zones)
    table.heroes = tuple(evolve(hero, new_items=(), new_corruption=()) for hero in table.heroes)
    table.found = Bag()
    for hero in table.content.party:
        table.figures += (Figure(id=hero, card=hero, role=Role.HERO, zone=scene.start),)
        table.tell(events.FigurePlaced, figure=hero, to=scene.start, rule=rule)
    for placed in scene.figures:
        friendly = card_of(table, placed.card).role is Role.HENCHMAN
        effects.place(table, placed.card, placed.zone, "FF-HEN-1" if friendly else rule)
    table.queue(tasks.StartRound())


def _linked_both_ways(scene: Scene, zone: Zone) -> Zone:
    """FF-R-3: links have no direction."""
    links = (other.id for other in scene.zones if other.id in zone.links or zone.id in other.links)
    return evolve(zone, links=tuple(links))


def _out_of_turn(table: Table, scene: Scene) -> Refusal | None:
    """FF-FATE-2: a scene is played once, after those that lead to it."""
    behind = [played.scene for played in table.played]
    if scene.id in behind:
        return refuse("scene_played", "FF-FATE-2", f"The scene {scene.id!r} has been played.")
    if missing := [earlier for earlier in scene.after if earlier not in behind]:
        return refuse("scene_not_reached", "FF-FATE-2", f"{listed(missing)} must be played first.")
    return None


def _pack_scene(table: Table, scene_id: str) -> Scene:
    return next(scene for scene in table.content.scenes if scene.id == scene_id)


def _check_play(table: Table, action: actions.PlayScene) -> Refusal | None:
    refusal = unknown("scene", action.scene, table.content.ids("scenes"), "FF-FATE-2")
    return refusal or _out_of_turn(table, _pack_scene(table, action.scene))


def _check_enter(table: Table, action: actions.EnterScene) -> Refusal | None:
    faults = scene_faults(action.scene, table.content.card_by_id, table.content.by_id)
    found = [f"{field or 'scene'}: {cause}" for field, cause in faults]
    if found:
        more = f" ({len(found) - 5} more)" if len(found) > 5 else ""
        return refuse("bad_scene", "FF-R-3", " ".join(found[:5]) + more)
    return _out_of_turn(table, action.scene)


def _start(table: Table, scene: Scene) -> None:
    table.scene = scene
    table.queue(tasks.SetUpScene(replay=False))


def _example_scenes(table: Table) -> list[actions.EnterScene]:
    """An empty scene, once the pack has none to offer, so that there is always a way on."""
    if any(_out_of_turn(table, scene) is None for scene in table.content.scenes):
        return []
    behind = [played.scene for played in table.played]
    name = next(it for n in range(1, len(behind) + 2) if (it := f"clearing_{n}") not in behind)
    zones = (Zone(id="west", links=("east",)), Zone(id="east", exit="A"))
    scene = Scene(id=name, name="An empty clearing", zones=zones, start="west", finale=True)
    return [actions.EnterScene(scene=scene)]


def _check_award(table: Table, action: actions.AwardFate) -> Refusal | None:
    if table.fate < MOST_FATE:
        return None
    return refuse("fate_full", "FF-R-6", f"The party already has all {MOST_FATE} fate tokens.")


def _award(table: Table, action: actions.AwardFate) -> None:
    """FF-R-6: only the story gives a fate token, up to three."""
    if table.fate < MOST_FATE:
        table.fate += 1
        table.awards += 1
        table.tell(events.FateChanged, change=1, tokens=table.fate, rule="FF-R-6")


def _check_win(table: Table, action: actions.WinCampaign) -> Refusal | None:
    """FF-FATE-2: victory comes after a scene; in a pack's own story, after a finale."""
    if not table.played:
        return refuse("story_unfinished", "FF-FATE-2", "No scene has been played yet.")
    scenes = table.content.scenes
    begun = any(played.scene == scene.id for played in table.played for scene in scenes)
    finales = [scene.name for scene in scenes if scene.finale]
    if begun and finales and not any(played.finale for played in table.played):
        message = f"The story ends only after {listed(finales, 'or')}."
        return refuse("story_unfinished", "FF-FATE-2", message)
    return None


def _win(table: Table, action: actions.WinCampaign) -> None:
    table.outcome = Outcome(winners=table.content.party, reason="victory", rule="FF-FATE-2")
    table.tell(events.CampaignEnded, won=True, rule="FF-FATE-2")


PLAY_SCENE = Entry(
    action=actions.PlayScene,
    candidates=lambda table: [actions.PlayScene(scene=it.id) for it in table.content.scenes],
    check=_check_play,
    apply=lambda table, it: _start(table, _pack_scene(table, it.scene)),
    closes=True,
)
ENTER_SCENE = Entry(
    action=actions.EnterScene,
    candidates=_example_scenes,
    check=_check_enter,
    apply=lambda table, it: _start(table, it.scene),
    form=lambda table: form_for(actions.EnterScene, "Set up a scene from a scene file"),
    closes=True,
)
AWARD_FATE = Entry(
    action=actions.AwardFate,
    candidates=lambda table: [actions.AwardFate()],
    check=_check_award,
    apply=_award,
)
WIN_CAMPAIGN = Entry(
    action=actions.WinCampaign,
    candidates=lambda table: [actions.WinCampaign()],
    check=_check_win,
    apply=_win,
    closes=True,
)
