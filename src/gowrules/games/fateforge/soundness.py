"""What the rules take for granted of a campaign, and a save must therefore show."""

from collections import Counter

from gowrules.formats.agendas import has_shape
from gowrules.games.fateforge.content.checks import scene_faults
from gowrules.games.fateforge.content.records import Role, Scene
from gowrules.games.fateforge.mechanics.queries import figure_ids, find, zone_ids
from gowrules.games.fateforge.pieces import Figure, Phase
from gowrules.games.fateforge.state import Table
from gowrules.kernel.game import Needs

_BETWEEN_SCENES = {
    Phase.SHOPPING: "Shop StartShopping* StartStory",
    Phase.STORY: "DrawCorruption? Story",
    Phase.FAILED: "OfferReplay",
}
_FIGURE_ACTS = """(
    (Walk | Approach | Wander | PickWander | Engage | HenchmanStrike | EnemyStrike | ThrowNet
        | RideOn | PickRide | Swerve | PickSwerve)+ EndAct
)"""
_IN_A_SCENE = {
    Phase.PREPARATION: "Upkeep? Prepare",
    Phase.HEROES: """
        (SpellHits? Turn StartTurn* StartHenchmen | LastReactions) StartEnemyTurns CleanUp
    """,
    Phase.HENCHMEN: "Henchmen StartEnemyTurns CleanUp",
    Phase.ENEMY_TURNS: "EnemyTurns CleanUp",
    Phase.CLEAN_UP: "EndRound",
}
_AGENDAS = _BETWEEN_SCENES | {
    phase: f"(DrawCorruption | {_FIGURE_ACTS})? {rest}" for phase, rest in _IN_A_SCENE.items()
}


def needs(table: Table) -> Needs:
    """Each may count on those before it."""
    content, scene, heroes = table.content, table.scene, table.heroes
    fits = table.outcome is not None or has_shape(table.agenda, _AGENDAS[table.phase])
    yield "agenda", "hold the rest of the phase", fits
    yield "heroes", "be the party, in order", tuple(hero.id for hero in heroes) == content.party
    yield "order", "name each hero once", sorted(table.order) == sorted(content.party)
    fits = all(
        Counter(hero.new_items) <= Counter(hero.items)
        and Counter(hero.new_corruption) <= Counter(hero.corruption)
        for hero in heroes
    )
    yield "heroes", "hold what they have newly gained", fits
    is_due = table.phase not in (Phase.SHOPPING, Phase.STORY)
    yield "scene", "be given from its set-up until the story goes on", (scene is not None) == is_due
    for field, cause in scene_faults(scene, content.card_by_id, content.by_id) if scene else ():
        yield f"scene.{field}", f"be sound: {cause.removesuffix('.')}", False
    if scene is not None and table.phase in _IN_A_SCENE:
        yield from _needs_of_scene(table, scene)
    else:
        left = (table.zones, table.figures, table.spell, table.activation)
        cards = table.placed + table.fallen + table.escaped
        yield "phase", "be one of a scene, while anything of one is left", not (any(left) or cards)


def _needs_of_scene(table: Table, scene: Scene) -> Needs:
    zones, figures = zone_ids(table), figure_ids(table)
    yield "zones", "be the scene's", zones == [zone.id for zone in scene.zones]
    links = {(zone.id, link) for zone in table.zones for link in zone.links}
    yield "zones", "have each link at both ends", all((to, at) in links for at, to in links)
    cards = table.placed + table.fallen + table.escaped
    yield (
        "placed",
        "name cards, as must fallen and escaped",
        all(table.content.card(card, scene) for card in cards),
    )
    yield "figures", "have different IDs", len(set(figures)) == len(figures)
    for index, figure in enumerate(table.figures):
        place = f"figures[{index}]"
        yield place, "have the ID and the role of its card", _fits_its_card(table, figure)
        yield place, "be in a zone", figure.zone in zones and figure.began in (None, *zones)
        yield place, "agree with its mount or rider", _is_well_stacked(table, figure)
    if (spell := table.spell) is not None and (token := table.spell_token) is not None:
        yield "spell", "have figures for targets", {*spell.targets, *spell.due} <= set(figures)
        fits = token.on in (figures if token.follows else zones)
        yield "spell_token", "be on a figure or a zone", fits


def _fits_its_card(table: Table, figure: Figure) -> bool:
    if figure.role is Role.HERO:
        return figure.id == figure.card and figure.id in table.content.party
    card = table.content.card(figure.card, table.scene)
    names = (f"{figure.card}-{n + 1}" for n in range(table.placed.count(figure.card)))
    return card is not None and card.role is figure.role and figure.id in names


def _is_well_stacked(table: Table, figure: Figure) -> bool:
    mount, rider = find(table, figure.mount), find(table, figure.rider)
    return (figure.mount is None or (mount is not None and mount.rider == figure.id)) and (
        figure.rider is None
        or (figure.role is Role.MOUNT and rider is not None and rider.mount == figure.id)
    )
