"""What the page shows of the board game."""

from collections import Counter
from collections.abc import Iterator

from gowrules import Pack, describe
from gowrules.games import board_game as bg

from .screen import Card, Tray, note

ENGINE = bg
STYLES = {
    "ending": (bg.GameEnded,),
    "heading": (bg.PhaseBegan,),
    "threat": (bg.BehaviorRevealed, bg.ModifierRevealed, bg.EnemyAttacked, bg.Wounded, bg.Spawned),
    "result": (bg.Damaged, bg.Killed, bg.BossAdvanced, bg.QuestAdvanced),
    "detail": (bg.CardMoved, bg.Attacked, bg.RuleFired),
    "unlogged": (bg.ActivationEnded, bg.Refilled),
}
PRIMER = (
    "BG-MOVE-1",
    "BG-ATTACK-1",
    "BG-ATTACK-2",
    "BG-HERO-9",
    "BG-END-1",
    "BG-END-3",
    "BG-END-4",
)


def new_game(seed: int | None, players: int, scenario: str, pack: Pack | None) -> bg.State:
    """A game from the page's form."""
    solo, manual = players == 1, seed is None
    return bg.new_game(seed=seed, manual_chance=manual, solo=solo, scenario=scenario, pack=pack)


def scenarios(pack: Pack | None) -> dict[str, str]:
    """The Scenarios' names, by ID."""
    return {it: new_game(None, 2, it, pack).content.scenario.name for it in bg.scenarios(pack)}


def status(view: bg.View) -> str:
    """What must always be in sight."""
    menace = f"Menace {view.menace}/{view.content.menace.final}"
    return f"Round {view.round} · {menace} · Synergy {view.synergy}"


def trays(view: bg.View) -> Iterator[Tray]:
    """Each Hero's cards, and what lies round the map."""
    content, boss = view.content, view.boss
    for seat, hero in enumerate(view.heroes):
        yield content.hero[hero.id].name, hero.id, [*_hero(view, seat, hero)]
    quests = {it: Card(it.id, "panel", f"{it.progress}/{it.goal}") for it in view.quests}
    story = Card(content.scenario.id, "story", note=content.scenario.text)
    tracks = [Card("menace", badge=str(view.menace)), Card("synergy", badge=str(view.synergy))]
    yield "Objective", None, [story, *(quests[it] for it in quests if it.objective), *tracks]
    enemies = [Card(kind, "panel", group) for group, kind in zip("AB", view.kinds, strict=False)]
    for it in view.monsters:
        damage = f"damage {it.marks.total}/{view.profile(it).health}"
        enemies.append(Card(it.id, note=note(damage, stunned=it.stunned)))
    if boss.kind is not None:
        state = note(f"damage {boss.marks.total}/{view.profile(boss).health}", enraged=boss.enraged)
        if boss.stage is bg.Stage.DOWNED:
            needs = "+".join(slot.needs for slot in boss.slots if slot.card is None)
            state = f"Needs {needs}. {describe('finishing move', view)}."
        enemies.append(Card(boss.id, "panel", f"Boss, {boss.stage}", state))
    yield "Enemies", None, enemies
    yield "Other quests", None, [quests[it] for it in quests if not it.objective]


def _hero(view: bg.View, seat: int, hero: bg.HeroView) -> Iterator[Card]:
    content, board = view.content, view.content.dashboards[seat]

    def lying_on(holder: str) -> str:
        return " + ".join(content.card[it.card].name for it in hero.placed if it.holder == holder)

    gauges = (f"wounds {hero.wounds}/{hero.health}", f"Rage {hero.rage}/{hero.rage_top}")
    guard = hero.guard and f"guard {hero.guard}"
    yield Card(hero.id, "hero", note=note(*gauges, guard, stunned=hero.stunned, passed=hero.passed))
    for held, copies in Counter(hero.hand).items():
        card, more = content.card[held], note(copies > 1 and f"{copies} copies")
        yield Card(held, "hand", str(card.power) if card.colours else "★", more, card.colours)
    for attack in hero.attacks:
        yield Card(attack, "attack", "Attack", lying_on(attack), content.attack[attack].colours)
    for slot in board.coop_slots:
        yield Card(slot.id, "chip", "Co-op", lying_on(slot.id), [slot.colour])
    yield from (Card(it.id, badge="Rage") for it in board.rage_effects)
    yield from (Card(it, badge="Skill") for it in hero.skills)
    yield from (Card(it.id, badge="Ability") for it in content.abilities)
