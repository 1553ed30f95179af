"""The campaign between scenes: which scene is next, purchases, story awards and victory."""

from gowrules.games.fateforge import actions, events, tasks
from gowrules.games.fateforge.content.checks import scene_faults
from gowrules.games.fateforge.content.records import Role, Scene, Zone
from gowrules.games.fateforge.mechanics import figures
from gowrules.games.fateforge.mechanics.entries.party_facts import (
    PARTY_FACTS,
    Adjusting,
    GainingCorruption,
)
from gowrules.games.fateforge.mechanics.names import named, named_all
from gowrules.games.fateforge.mechanics.party import change_bag
from gowrules.games.fateforge.mechanics.queries import card_of, hero_of, unowned_skills
from gowrules.games.fateforge.mechanics.questions import Entry, FormEntry, FormMenu
from gowrules.games.fateforge.mechanics.refusals import short_of, unavailable_skill
from gowrules.games.fateforge.pieces import Bag, Phase
from gowrules.games.fateforge.state import MOST_FATE, Table
from gowrules.kernel.copying import evolve
from gowrules.kernel.errors import Refusal
from gowrules.kernel.forms import Form, form_for
from gowrules.kernel.handlers import Automatic
from gowrules.kernel.piles import with_card
from gowrules.kernel.refusals import refuse, unknown
from gowrules.kernel.saying import Phrase, say


def start_story(table: Table, task: tasks.StartStory) -> None:
    """The party is between scenes."""
    table.phase, table.scene = Phase.STORY, None
    table.tell(events.PhaseBegan, phase=table.phase, round=0, rule="FF-SET-1")
    table.queue(tasks.Story())


class Winning(Entry[actions.WinCampaign]):
    """FF-FATE-2: victory comes after a scene; in a pack's own story, after a finale."""

    action, closes = actions.WinCampaign, True

    def options(self, table: Table) -> list[actions.WinCampaign]:
        return [actions.WinCampaign()]

    def answer(self, table: Table, action: actions.WinCampaign) -> None:
        table.end(won=True, reason="victory", rule="FF-FATE-2")

    def explain(self, table: Table, action: actions.WinCampaign) -> Refusal | None:
        if not table.played:
            return refuse("story_unfinished", "FF-FATE-2", "No scene has been played yet.")
        scenes = table.content.scenes
        begun = any(played.scene == scene.id for played in table.played for scene in scenes)
        finales = [scene.id for scene in scenes if scene.finale]
        if begun and finales and not any(played.finale for played in table.played):
            said = say(
                "The story ends only after {scenes}.", scenes=named_all(table, finales, "or")
            )
            return refuse("story_unfinished", "FF-FATE-2", said)
        return None


class PlayingScene(Entry[actions.PlayScene]):
    """FF-FATE-2: the story comes to one of the pack's scenes."""

    action, closes = actions.PlayScene, True

    def options(self, table: Table) -> list[actions.PlayScene]:
        return [actions.PlayScene(scene=scene.id) for scene in table.content.scenes]

    def answer(self, table: Table, action: actions.PlayScene) -> None:
        table.scene = _pack_scene(table, action.scene)
        table.queue(tasks.SetUpScene(replay=False))

    def explain(self, table: Table, action: actions.PlayScene) -> Refusal | None:
        refusal = unknown("scene", action.scene, table.content.ids("scenes"), "FF-FATE-2")
        return refusal or _out_of_turn(table, _pack_scene(table, action.scene))


class EnteringScene(FormEntry[actions.EnterScene]):
    """FF-FATE-2: the story comes to a scene that is not in the pack, whose set-up is entered."""

    action, closes = actions.EnterScene, True

    def options(self, table: Table) -> list[actions.EnterScene]:
        """An empty scene, once the pack has none to offer, so that there is always a way on."""
        if any(_out_of_turn(table, scene) is None for scene in table.content.scenes):
            return []
        behind = [played.scene for played in table.played]
        name = next(it for n in range(1, len(behind) + 2) if (it := f"clearing_{n}") not in behind)
        zones = (Zone(id="west", links=("east",)), Zone(id="east", exit="A"))
        scene = Scene(id=name, name="An empty clearing", zones=zones, start="west", finale=True)
        return [actions.EnterScene(scene=scene)]

    def answer(self, table: Table, action: actions.EnterScene) -> None:
        table.scene = action.scene
        table.queue(tasks.SetUpScene(replay=False))

    def form(self, table: Table) -> Form:
        return form_for(actions.EnterScene, "Set up a scene from a scene file")

    def explain(self, table: Table, action: actions.EnterScene) -> Refusal | None:
        causes = scene_faults(action.scene, table.content.card_by_id, table.content.by_id)
        found = [f"{field or 'scene'}: {cause}" for field, cause in causes]
        if found:
            shown, more = tuple(found[:5]), len(found[5:])
            faults = Phrase(shown, " ".join(shown))
            said = say(
                "{faults}{more}",
                faults=faults,
                more=Phrase(more, f" ({more} more)" if more else ""),
            )
            return refuse("bad_scene", "FF-R-3", said)
        return _out_of_turn(table, action.scene)


def _pack_scene(table: Table, scene_id: str) -> Scene:
    return next(scene for scene in table.content.scenes if scene.id == scene_id)


def _out_of_turn(table: Table, scene: Scene) -> Refusal | None:
    """FF-FATE-2: a scene is played once, after those that lead to it."""
    behind = [played.scene for played in table.played]
    if scene.id in behind:
        said = say("{scene} has already been played.", scene=named(table, scene.id))
        return refuse("scene_played", "FF-FATE-2", said)
    if missing := [earlier for earlier in scene.after if earlier not in behind]:
        said = say("{scenes} must be played first.", scenes=named_all(table, missing))
        return refuse("scene_not_reached", "FF-FATE-2", said)
    return None


class AwardingFate(Entry[actions.AwardFate]):
    """FF-R-6: only the story gives a fate token, up to three."""

    action = actions.AwardFate

    def options(self, table: Table) -> list[actions.AwardFate]:
        return [actions.AwardFate()]

    def answer(self, table: Table, action: actions.AwardFate) -> None:
        if table.fate < MOST_FATE:
            table.fate += 1
            table.awards += 1
            table.tell(events.FateChanged, change=1, tokens=table.fate, rule="FF-R-6")

    def explain(self, table: Table, action: actions.AwardFate) -> Refusal | None:
        if table.fate < MOST_FATE:
            return None
        said = say("The party already has all {most} fate tokens.", most=MOST_FATE)
        return refuse("fate_full", "FF-R-6", said)


class BuyingFood(FormEntry[actions.BuyFood]):
    """FF-SET-3, FF-R-5: pooled gold buys food at the entered price."""

    action = actions.BuyFood

    def options(self, table: Table) -> list[actions.BuyFood]:
        return [actions.BuyFood(amount=1, price=2)]

    def answer(self, table: Table, action: actions.BuyFood) -> None:
        change_bag(table, "FF-SET-3", gold=-action.amount * action.price, food=action.amount)

    def form(self, table: Table) -> Form:
        return form_for(actions.BuyFood, "Buy food")

    def explain(self, table: Table, action: actions.BuyFood) -> Refusal | None:
        return short_of("gold", action.amount * action.price, table.bag.gold, "FF-SET-3")


class LearningSkill(FormEntry[actions.LearnSkill]):
    """FF-SET-1: later skills come as in the base game, so they are entered."""

    action = actions.LearnSkill

    def options(self, table: Table) -> list[actions.LearnSkill]:
        return [
            actions.LearnSkill(skill=skill, price=table.content.skill_by_id[skill].cost)
            for skill in unowned_skills(table)[:1]
        ]

    def answer(self, table: Table, action: actions.LearnSkill) -> None:
        skill, price = action.skill, action.price
        hero = hero_of(table, table.content.skill_by_id[skill].owner)
        table.put(evolve(hero, skills=with_card(hero.skills, skill)))
        table.tell(events.SkillGained, hero=hero.id, skill=skill, price=price, rule="FF-SET-1")
        change_bag(table, "FF-SET-1", gold=-price)

    def form(self, table: Table) -> Form:
        return form_for(actions.LearnSkill, "Learn a skill", skill=unowned_skills(table))

    def explain(self, table: Table, action: actions.LearnSkill) -> Refusal | None:
        refusal = unavailable_skill(table, action.skill)
        return refusal or short_of("gold", action.price, table.bag.gold, "FF-SET-1")


class FollowingStory(FormMenu[tasks.Story]):
    """FF-FATE-2: between scenes, the party enters what the story gives it and where it leads."""

    task, kind, rule = tasks.Story, "story", "FF-FATE-2"
    entries = (
        Winning(),
        PlayingScene(),
        EnteringScene(),
        AwardingFate(),
        BuyingFood(),
        LearningSkill(),
        Adjusting(),
        GainingCorruption(),
    )
    by_form = PARTY_FACTS

    def prompt(self, table: Table, task: tasks.Story) -> str:
        return "Which scene is next? Enter any purchases and story awards first."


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
        figures.place_hero(table, hero, scene.start, rule, scene.id)
    for placed in scene.figures:
        friendly = card_of(table, placed.card).role is Role.HENCHMAN
        figures.place(table, placed.card, placed.zone, "FF-HEN-1" if friendly else rule, scene.id)
    table.queue(tasks.StartRound())


def _linked_both_ways(scene: Scene, zone: Zone) -> Zone:
    """FF-R-3: links have no direction."""
    links = (other.id for other in scene.zones if other.id in zone.links or zone.id in other.links)
    return evolve(zone, links=tuple(links))


HANDLERS = (
    Automatic(tasks.StartStory, start_story),
    FollowingStory(),
    Automatic(tasks.SetUpScene, set_up_scene),
)
