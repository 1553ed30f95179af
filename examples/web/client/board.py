"""The board game's clicks."""

from collections.abc import Iterator

from gowrules import BaseAction, Pack, describe
from gowrules.games import board_game as bg

from .things import Card, Plan, Thing, Tray, each

HEADINGS = (bg.PhaseBegan, bg.GameEnded)
THREATS = (bg.BehaviorRevealed, bg.EnemyAttacked, bg.Wounded, bg.Spawned, bg.BossEnraged)
UNLOGGED = (bg.ActivationEnded, bg.Refilled)
FORMALITIES = (bg.Done(),)


def new_game(seed: int, players: int, scenario: str, pack: Pack | None) -> bg.State:
    """A game from the page's form."""
    return bg.new_game(seed=seed, solo=players == 1, scenario=scenario, pack=pack)


def scenarios(pack: Pack | None) -> dict[str, str]:
    """The Scenarios' names, by ID."""
    games = (bg.new_game(manual_chance=True, scenario=s, pack=pack) for s in bg.scenarios(pack))
    return {game.content.scenario.id: game.content.scenario.name for game in games}


def briefing(view: bg.View) -> str:
    """What the game is about."""
    return describe(view.content.scenario.id, view)


def pictured(view: bg.View, player: str | None) -> Iterator[Thing]:
    """The parts of the picture that answer a click by the player to act."""
    held = dict.fromkeys(c for hero in view.heroes if hero.id == player for c in hero.hand or ())

    def interacting(target: str) -> list[Plan]:
        return each(*(bg.Interact(card=card, target=target) for card in (*held, None)))

    for zone in view.content.map.zones:
        moves = [(bg.Move(card=card), bg.StepTo(zone=zone)) for card in held]
        yield Thing(f"zone-{zone}", [*each(bg.StepTo(zone=zone), bg.PickZone(zone=zone)), *moves])
    for hero in view.heroes:
        for element in ("figure", "hero"):
            yield Thing(f"{element}-{hero.id}", each(bg.PickHero(hero=hero.id)))
    for enemy in [monster.id for monster in view.monsters] + [view.boss.id]:
        yield Thing(f"figure-{enemy}", each(bg.PickEnemy(enemy=enemy)) + interacting(enemy))
    for token in view.tokens:
        yield Thing(f"token-{token}", interacting(token))
    for slot in range(len(view.boss.slots)):
        yield Thing(f"slot-{slot}", each(*(bg.FillSlot(slot=slot, card=card) for card in held)))


def trays(view: bg.View) -> Iterator[Tray]:
    """Each Hero's hand, Attack cards and dashboard."""
    for seat, hero in enumerate(view.heroes):
        yield Tray(hero.id, view.content.hero[hero.id].name, list(_cards(view, seat, hero)))


def _cards(view: bg.View, seat: int, hero: bg.HeroView) -> Iterator[Card]:
    content, hand = view.content, hero.hand or ()
    dashboard = content.dashboards[seat]

    def card(key: str, entry: str, name: str, plans: list[Plan]) -> Card:
        text = describe(entry, view).removeprefix(name).removeprefix(": ")
        lying = (content.card[on.card].name for on in hero.placed if on.holder == entry)
        return Card(f"{hero.id}-{key}", plans, hero.id, name, text, note=" + ".join(lying))

    for n, held in enumerate(hand):
        printed = content.card[held]
        uses: list[BaseAction] = [
            *(use(card=held) for use in (bg.Place, bg.Block, bg.Discard, bg.Special, bg.Move)),
            *(bg.FillSlot(slot=slot, card=held) for slot in range(len(view.boss.slots))),
            *(bg.Coop(slot=slot.id, card=held) for slot in dashboard.coop_slots),
            bg.StandUp(card=held),
        ]
        attacks = [(bg.Attack(attack=a), bg.Place(card=held)) for a in dict.fromkeys(hero.attacks)]
        shown = card(f"hand-{n}", held, printed.name, [*attacks, *each(*uses)])
        shown.style, shown.colours = "hand", printed.colours
        shown.badge = str(printed.power) if printed.colours else "★"
        yield shown
    for attack in (content.attack[owned] for owned in hero.attacks):
        plans = each(bg.Attack(attack=attack.id), bg.PickCard(card=attack.id))
        shown = card(f"attack-{attack.id}", attack.id, attack.name, plans)
        shown.style, shown.colours = "attack", attack.colours
        yield shown
    for slot in dashboard.coop_slots:
        plans = each(*(bg.Coop(slot=slot.id, card=held) for held in dict.fromkeys(hand)))
        shown = card(f"coop-{slot.id}", slot.id, slot.name, plans)
        shown.colours, shown.badge = [slot.colour], "Co-op"
        yield shown
    powers: list[tuple[str, str, str, BaseAction]] = [
        *(("Rage", e.id, e.name, bg.Rage(effect=e.id)) for e in dashboard.rage_effects),
        *(("Skill", s, content.skill[s].name, bg.UseSkill(skill=s)) for s in hero.skills),
        *(("Ability", a.id, a.name, bg.UseAbility(ability=a.id)) for a in content.abilities),
    ]
    for kind, power, name, action in powers:
        shown = card(f"{kind.lower()}-{power}", power, name, each(action))
        shown.badge = kind
        yield shown
