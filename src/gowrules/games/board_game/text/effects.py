"""Effects, conditions and triggers in words."""

from gowrules.games.board_game.content import conditions
from gowrules.games.board_game.content import effects as fx
from gowrules.games.board_game.content.components import Cue, Rule
from gowrules.games.board_game.content.keywords import (
    Aim,
    Dealer,
    DeckPlace,
    Direction,
    Ignorable,
    Pile,
    SpawnPoint,
    Stat,
    Trigger,
    Which,
    Who,
)
from gowrules.games.board_game.text.conditions import clause, each
from gowrules.games.board_game.text.names import Names
from gowrules.games.board_game.text.wording import WHO, Card, card_of, within
from gowrules.kernel.words import counted, listed

_ABOUT = {
    Trigger.HIT: "after a hit on {}",
    Trigger.BLOCK: "on a block against {}",
    Trigger.INTERACT: "after an Interact with {}",
    Trigger.KILL: "when {} is killed",
    Trigger.SPAWN: "when {} appears",
    Trigger.ENEMY_MOVE: "when {} has moved",
    Trigger.ENEMY_ATTACK: "after an attack by {}",
    Trigger.ACTIVATION: "when {} has activated",
}
_SUFFERED = {Trigger.WOUND: "when {hero} is wounded", Trigger.ENEMY_ATTACK: "{when} on {hero}"}
_BY_AN_ENEMY = (Trigger.SPAWN, Trigger.ENEMY_MOVE, Trigger.ENEMY_ATTACK, Trigger.ACTIVATION)
_WITH_A_CLAUSE = (fx.If, fx.OnRune, fx.ForEach, fx.Pay)
_DIRECTION = {Direction.AWAY: " away", Direction.TOWARD: " closer", Direction.ANY: ""}
_POINT = {
    SpawnPoint.YELLOW: "at the yellow spawn",
    SpawnPoint.BLUE: "at the blue spawn",
    SpawnPoint.KRATOS: "in Kratos's Zone",
    SpawnPoint.ATREUS: "in Atreus's Zone",
    SpawnPoint.HEROES: "in each Hero's Zone",
    SpawnPoint.HERE: "in this Zone",
    SpawnPoint.TARGET: "in the target's Zone",
}
_OUT_OF = {Pile.DISCARD: " from the discard pile", Pile.ASIDE: " from among those set aside"}
_INTO = {
    Pile.HAND: ("take", ""),
    Pile.PARTNER: ("give", " to the partner"),
    Pile.DISCARD: ("discard", ""),
    Pile.DECK: ("put", " on top of the deck"),
    Pile.ASIDE: ("set", " aside"),
}
PUT_BACK = {
    DeckPlace.TOP: "on top",
    DeckPlace.BOTTOM: "at the bottom",
    DeckPlace.DISCARD: "on the discard pile",
}
_IGNORING = {
    Ignorable.STUN: "cannot be stunned",
    Ignorable.FORCING: "cannot be forced to step",
    Ignorable.REACTIONS: "can Move with no reaction",
    Ignorable.REDUCTION: "can attack through reduction and guard",
    Ignorable.BLOCKS: "cannot be blocked",
    Ignorable.ATTACKS: "cannot be attacked",
}
_WHEN = {
    Trigger.ATTACK: "on an attack",
    Trigger.HIT: "after a hit",
    Trigger.BLOCK: "on a block",
    Trigger.INTERACT: "after an Interact",
    Trigger.KILL: "on a kill",
    Trigger.SYNERGY_MILESTONE: "at a Synergy milestone",
    Trigger.MENACE_MILESTONE: "at a Menace milestone",
    Trigger.BOSS_ARRIVAL: "when the Boss arrives",
    Trigger.ENRAGING: "when the Boss is enraged",
    Trigger.DOWNING: "when the Boss is downed",
    Trigger.HERO_PHASE: "as the Hero Phase begins",
    Trigger.ENEMY_PHASE: "as the Enemy Phase begins",
    Trigger.TURN: "as a free action",
    Trigger.ENTER: "on entering a Zone",
    Trigger.WOUND: "on being wounded",
    Trigger.ROLL: "on a roll of the dice",
    Trigger.RAGE: "after a Rage action",
    Trigger.SPAWN: "when a Monster appears",
    Trigger.ENEMY_MOVE: "when an Enemy has moved",
    Trigger.ENEMY_ATTACK: "after an Enemy's attack",
    Trigger.ACTIVATION: "after an activation",
    Trigger.PHASE_END: "as a phase ends",
    Trigger.ALWAYS: "always",
}


def effects_text(effects: fx.Effects, names: Names, owner: str = "") -> str:
    """A sequence of effects, perhaps on a card that a Monster kind or a Boss owns."""
    return _sequence(effects, card_of(names, owner))


def _card_for(cue: Cue, names: Names, owner: str) -> Card:
    """A lasting rule is read for each figure and its opponent. An Enemy that acts is no target."""
    card = card_of(names, owner)
    if cue.when is Trigger.ALWAYS:
        target = "it" if owner in names.content.monster else card.target
        return card._replace(target=target, victim="the opposing Hero")
    is_of_a_doer = cue.when in _BY_AN_ENEMY and owner not in names.content.boss
    return card._replace(target="that Enemy") if is_of_a_doer else card


def cue_text(cue: Cue, names: Names, owner: str = "") -> str:
    """When something fires."""
    when, card = _WHEN[cue.when], _card_for(cue, names, owner)
    if cue.among:
        about = _ABOUT.get(cue.when, when + " ({})")
        when = about.format(card.quantified("any", cue.among))
    if cue.by and cue.when in _SUFFERED:
        when = _SUFFERED[cue.when].format(when=when, hero=names(cue.by))
    if cue.zone:
        zone = names.zone(cue.zone)
        when = f"on entering {zone}" if cue.when is Trigger.ENTER else f"{when} in {zone}"
    when += f" by {names(cue.by)}" if cue.by and cue.when not in _SUFFERED else ""
    if cue.only_if is None:
        return when
    if isinstance(cue.only_if, conditions.Not):
        return f"{when}, unless {clause(cue.only_if.condition, card)}"
    return f"{when} if {clause(cue.only_if, card)}".replace("always if ", "while ", 1)


def rule_text(rule: Rule, names: Names, owner: str = "") -> str:
    """A skill or a special rule."""
    uses = {None: "", 1: ", once a round", 2: ", twice a round"}
    limit = uses.get(rule.uses, f", {rule.uses} times a round")
    does = _sequence(rule.effects, _card_for(rule, names, owner))
    return f"{cue_text(rule, names, owner)}{limit}, {does}"


def condition_text(condition: conditions.Condition, names: Names) -> str:
    """A condition, as a clause."""
    return clause(condition, card_of(names, ""))


def _sequence(effects: fx.Effects, card: Card) -> str:
    return ", ".join(_effect(effect, card) for effect in effects) or "nothing"


def _is_simple(effects: fx.Effects) -> bool:
    return len(effects) < 2 and not any(isinstance(it, _WITH_A_CLAUSE) for it in effects)


def _grouped(effects: fx.Effects, card: Card) -> str:
    """A sequence, in brackets if it could run into what follows."""
    return _sequence(effects, card) if _is_simple(effects) else f"({_sequence(effects, card)})"


def _provided(proviso: str, effects: fx.Effects, card: Card) -> str:
    """A clause follows one simple effect, and leads more."""
    does = _grouped(effects, card)
    return f"{does} {proviso}" if _is_simple(effects) else f"{proviso} {does}"


def _if(effect: fx.If, card: Card, *outer: conditions.Condition) -> str:
    if isinstance(effect.condition, conditions.Not) and not (outer or effect.otherwise):
        opposite = effect.condition.condition
        return _if(fx.If(condition=opposite, otherwise=effect.then), card)
    parts = (*outer, effect.condition)
    needs = clause(conditions.All(conditions=parts) if outer else effect.condition, card)
    match effect.then, effect.otherwise:
        case (fx.If(otherwise=()) as inner,), ():
            return _if(inner, card, *parts)
        case _, ():
            return _provided(f"if {needs}", effect.then, card)
        case (), _:
            return _provided(f"unless {needs}", effect.otherwise, card)
    met = _provided(f"if {needs}", effect.then, card)
    return f"{met}, or else {_grouped(effect.otherwise, card)}"


def _on_heroes(effect: fx.HeroEffect, names: Names) -> str:
    verb, rest = _hero_verb(effect, names)
    near = within(effect.within)
    if effect.who is Who.SELF:
        return f"{'you are' if verb == 'be' else verb} {rest}" + (near and f" if{near}")
    # BG-SOLO-7: read Kratos for Atreus, but for an Attack card, which unlocks his ability.
    for_kratos = names.content.solo and not isinstance(effect, fx.NewAttack)
    who = Who.KRATOS if effect.who is Who.ATREUS and for_kratos else effect.who
    return f"{WHO[who]}{near} {'is' if verb == 'be' else verb + 's'} {rest}"


def _hero_verb(effect: fx.HeroEffect, names: Names) -> tuple[str, str]:
    match effect:
        case fx.Heal():
            return "heal", str(effect.amount)
        case fx.Wound():
            return "take", counted(effect.amount, "wound")
        case fx.GainRage():
            return "gain", f"{effect.amount} Rage"
        case fx.DrawCards():
            return "draw", counted(effect.amount, "card")
        case fx.Guard():
            return "gain", f"{effect.amount} guard"
        case fx.StunHero():
            return "be", "stunned"
        case fx.NewAttack():
            return "gain", "a new Attack card"
        case fx.Upgrade():
            return "gain", "an Upgrade"
        case fx.RaiseHandLimit():
            return "gain", "+1 Hand Limit"
        case fx.GrantMove():
            return "take", "a free Move"
        case fx.Slip():
            return "slip", f"up to {counted(effect.steps, 'step')}"
        case fx.Displace():
            return "be", f"forced {counted(effect.steps, 'step')}{_DIRECTION[effect.direction]}"
        case fx.SendTo():
            return "be", f"sent to {names.zone(effect.zone)}"
        case fx.LoseRage():
            return "lose", f"{effect.amount} Rage"
        case fx.MoveCards():
            (verb, where), colour = _INTO[effect.into], f"{effect.colour} " if effect.colour else ""
            cards = counted(effect.amount, f"{'random ' * effect.at_random}{colour}card")
            if effect.card is not None:
                cards = names(effect.card) + f" x{effect.amount}" * (effect.amount > 1)
            return verb, f"{cards}{_OUT_OF.get(effect.out_of, '')}{where}"
        case fx.Ready():
            return "get", "one used Attack card readied"
        case fx.HeroMarker():
            return "gain" if effect.amount > 0 else "lose", markers(
                effect.marker, effect.amount, names
            )


def markers(marker: str, amount: int, names: Names) -> str:
    """`2 Frost markers`, whether they come or go."""
    return counted(abs(amount), f"{names(marker)} marker")


def _laying(effect: fx.EnemyMarker | fx.ZoneMarker, names: Names) -> str:
    return (
        f"{'put' if effect.amount > 0 else 'remove'} {markers(effect.marker, effect.amount, names)}"
    )


def _on_zones(effect: fx.ZoneEffect, names: Names) -> str:
    where = f"in {names.zone(effect.zone)}" if effect.zone else _POINT[effect.at]
    if effect.within:
        is_anywhere = effect.within >= len(names.content.map.zones)
        where = (
            "in any one Zone"
            if is_anywhere
            else f"in one Zone within {effect.within} of {where[3:]}"
        )
    if isinstance(effect, fx.PlaceToken):
        return f"put {names(effect.token)} {where}"
    return f"{_laying(effect, names)} {where if effect.amount > 0 else f'from {where[3:]}'}"


def lasting_text(effect: fx.LastingEffect) -> str:
    """What a lasting effect says of a figure, less that subject."""
    if isinstance(effect, fx.Ignore):
        return _IGNORING[effect.what]
    is_one_step = effect.stat is Stat.STEPS and abs(effect.amount) == 1
    return f"{effect.amount:+} {'step' if is_one_step else effect.stat}"


def _lasting(effect: fx.LastingEffect, card: Card) -> str:
    whom = [WHO[effect.who]] if effect.who else []
    whom += [card.quantified("each", effect.among)] if effect.among else []
    if not whom:
        return lasting_text(effect)
    return (
        f"{lasting_text(effect)} for {listed(whom)}"
        if isinstance(effect, fx.Modify)
        else f"{listed(whom)} {lasting_text(effect)}"
    )


def _peek(effect: fx.Peek) -> str:
    cards = counted(effect.amount, f"{effect.deck.title()} card").removeprefix("1 ")
    places = listed((PUT_BACK[place] for place in effect.places), "or")
    return f"look at the top {cards} and put {'each' if effect.amount > 1 else 'it'} {places}"


def _pay(effect: fx.Pay, card: Card) -> str:
    then = f", and if so {_grouped(effect.then, card)}" if effect.then else ""
    otherwise = f", or else {_grouped(effect.otherwise, card)}" if effect.otherwise else ""
    return f"you may pay ({_sequence(effect.cost, card)}){then}{otherwise}"


def _on_enemies(effect: fx.EnemyEffect, card: Card) -> str:
    figure = card.noun_for(effect.among)
    whom = {
        Which.TARGET: card.target,
        Which.ONE: card.quantified("one", effect.among),
        Which.ALL: card.quantified("each", effect.among),
        Which.ZONE: f"each {figure} in one Zone",
    }[effect.which] + within(effect.within)
    if effect.splash or (effect.splash == 0 and effect.which is not Which.ZONE):
        whom += f" and each {figure} " + (
            f"within {effect.splash} of it" if effect.splash else "in its Zone"
        )
    match effect:
        case fx.Damage():
            named = effect.marks in (Dealer.KRATOS, Dealer.ATREUS)
            deal = f"{effect.marks.title()} deals" if named else "deal"
            return f"{deal} {effect.amount} damage to {whom}"
        case fx.StunEnemy():
            return f"stun {whom}"
        case fx.Push():
            verb = "pull" if effect.direction is Direction.TOWARD else "push"
            return f"{verb} {whom} {counted(effect.steps, 'step')}{_DIRECTION[effect.direction]}"
        case fx.HealEnemy():
            return f"remove {counted(effect.amount, 'mark')} from {whom}"
        case fx.EnemyMarker():
            return f"{_laying(effect, card.names)} {'on' if effect.amount > 0 else 'from'} {whom}"


def _activation(effect: fx.Activate, card: Card) -> str:
    aims = {Aim.NEAREST: "", Aim.FARTHEST: " against the farthest Hero"}
    hero = "Kratos" if card.names.content.solo else effect.aim.title()
    aim = aims.get(effect.aim, f" against {hero}")
    steps = f" ({_sequence(effect.steps, card._replace(target='itself'))})"
    is_basic = effect.steps == fx.Activate().steps
    return f"{card.quantified('each', effect.group)} activates{aim}{'' if is_basic else steps}"


def _enemy_attack(effect: fx.EnemyAttack, card: Card) -> str:
    return (
        "attack"
        + (" every Hero in range" if effect.sweep else "")
        + (f" for {effect.bonus:+} damage" if effect.bonus else "")
        + (f" with +{effect.extra_range} range" if effect.extra_range else "")
        + (" through guard" if Ignorable.REDUCTION in effect.ignores else "")
        + (" with no block allowed" if Ignorable.BLOCKS in effect.ignores else "")
        + (f" (after which {_sequence(effect.then, card)})" if effect.then else "")
    )


def _effect(effect: fx.Effect, card: Card) -> str:
    names = card.names
    if isinstance(effect, fx.HeroEffect):
        return _on_heroes(effect, names)
    if isinstance(effect, fx.EnemyEffect):
        return _on_enemies(effect, card)
    match effect:
        case fx.ExtraRange():
            return f"+{effect.amount} range"
        case fx.ExtraPower():
            return f"+{effect.amount} damage"
        case fx.Pierce():
            return "ignore reduction"
        case fx.ExtraBlock():
            return f"block {effect.amount} more"
        case fx.GainSynergy():
            return f"+{effect.amount} Synergy"
        case fx.RaiseMenace():
            return f"+{effect.amount} Menace"
        case fx.AddUpgradedCard():
            return f"put {counted(effect.amount, 'upgraded card')} on the deck"
        case fx.UnlockAbility():
            return "unlock Atreus's ability"
        case fx.Spawn():
            points = f" and {effect.count} ".join(_POINT[point] for point in effect.at)
            return f"spawn {card.several(effect.count, effect.group)} {points}"
        case fx.EnemyMove():
            return f"move {effect.steps}"
        case fx.EnemyAttack():
            return _enemy_attack(effect, card)
        case fx.Activate():
            return _activation(effect, card)
        case fx.ExtraActivation():
            return "the Enemies get one more activation this round"
        case fx.AdvanceQuest():
            return f"advance {names(effect.quest)} by {effect.amount}"
        case fx.CompleteQuest():
            return f"complete {names(effect.quest)}"
        case fx.RemoveToken():
            return f"remove {names(effect.token)}"
        case fx.ChooseOne():
            branches = (f"({_sequence(it, card)})" for it in effect.branches)
            return f"your choice of {listed(branches, 'or')}"
        case fx.OnRune():
            return _provided(f"if the rune is {listed(effect.runes, 'or')}", effect.effects, card)
        case fx.If():
            return _if(effect, card)
        case fx.Manual():
            return f'"{effect.text}"'
        case fx.ZoneMarker() | fx.PlaceToken():
            return _on_zones(effect, names)
        case fx.AddHindrance() | fx.RemoveHindrance():
            verb = "put a" if isinstance(effect, fx.AddHindrance) else "remove the"
            return f"{verb} hindrance between {listed(map(names.zone, effect.between))}"
        case fx.Modify() | fx.Ignore():
            return _lasting(effect, card)
        case fx.Peek():
            return _peek(effect)
        case fx.Reroll():
            return f"roll the {effect.die.title()} die again"
        case fx.ForEach():
            most = f", up to {effect.most}" * (effect.most < 99)
            return _provided(f"for each {each(effect, card)}{most}", effect.effects, card)
        case fx.Pay():
            return _pay(effect, card)
