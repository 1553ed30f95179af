"""A whole pack, and cutting one game's content from it."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

import attrs
from attrs import frozen

from gowrules.games.board_game.content import checks
from gowrules.games.board_game.content.box import Box
from gowrules.games.board_game.content.components import AttackCard
from gowrules.games.board_game.content.in_play import EDITION, Content
from gowrules.games.board_game.content.keywords import HEROES, LEAD
from gowrules.games.board_game.content.options import Options
from gowrules.kernel.content import Pack
from gowrules.kernel.errors import Fault


@frozen(kw_only=True, slots=False, eq=False)
class BoardGamePack(Box, Pack):
    """A pack for the board game.

    Attributes:
        allow_endless: Accept content with which a Hero Phase or a game need not end.
    """

    allow_endless: bool = False

    def faults(self) -> Iterable[Fault]:
        return checks.pack_faults(self, allow_endless=self.allow_endless)

    def warnings(self) -> Iterable[Fault]:
        return () if self.allow_endless else checks.pack_warnings(self)


@lru_cache(maxsize=64)
def content_for(pack: BoardGamePack, scenario_id: str, solo: bool, options: Options) -> Content:
    """BG-SETUP-5, BG-SOLO-2: what one Scenario uses, without Atreus's own cards in solo play."""
    scenario = next(scenario for scenario in pack.scenarios if scenario.id == scenario_id)
    others = {other.id for other in pack.scenarios if other is not scenario}
    trees = tuple(tree for tree in pack.trees if not solo or tree.owner == HEROES[LEAD])
    tree_ids = {tree.id for tree in trees}
    quests = scenario.objective + scenario.side_quests
    share: dict[str, Any] = {
        "scenarios": (scenario,),
        "maps": tuple(board for board in pack.maps if board.id == scenario.map),
        "quests": tuple(quest for quest in pack.quests if quest.id in quests),
        "behaviors": tuple(card for card in pack.behaviors if card.owner not in others),
        "cards": tuple(card for card in pack.cards if card.scenario not in others),
        "markers": tuple(kind for kind in pack.markers if kind.scenario not in others),
        "menace": scenario.menace or pack.menace,
        "attacks": tuple(card for card in pack.attacks if _is_used(card, solo)),
        "abilities": pack.abilities if solo else (),
        "trees": trees,
        "skills": tuple(skill for skill in pack.skills if skill.tree in tree_ids),
    }
    whole = {field.name: getattr(pack, field.name) for field in attrs.fields(Box)}
    return Content(**(whole | share), edition=EDITION, solo=solo, options=options)


def _is_used(card: AttackCard, solo: bool) -> bool:
    """BG-SOLO-3: Kratos's solo starting Attack cards replace his usual ones."""
    if solo:
        return card.owner == HEROES[LEAD] and (card.solo or not card.starting)
    return not card.solo
