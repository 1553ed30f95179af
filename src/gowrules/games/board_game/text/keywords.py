"""What the keywords in card text mean."""

import re
from typing import Final

from gowrules.games.board_game.content.in_play import Content
from gowrules.games.board_game.content.keywords import (
    BOSS_SPACE,
    MOVE_STEPS,
    SPLIT_SPACE,
    SYNERGY_TOP,
    Prize,
)
from gowrules.kernel.words import bare

MEANINGS: Final = {
    "Activation": "an Enemy targets the nearest Hero, takes up to 1 step and attacks if in range, "
    "unless the card says otherwise",
    "Battlecry": "what happens when the Boss arrives",
    "Block": "an attacked Hero may discard cards, and each cancels 1 damage unless it says more",
    "Co-op": "an action that puts a card in a dashboard slot of its colour, for the slot's effect. "
    "Each slot serves once a round",
    "Damage": "it stays on an Enemy as marks, and on a Hero as wounds",
    "Downed": "a Boss whose marks have reached its health. It no longer acts, and only the "
    "Finishing Move defeats it",
    "Enraged": f"what the Boss gains once Menace reaches {BOSS_SPACE}",
    "Finishing Move": "Heroes in a downed Boss's Zone Interact to put a card of the right colour "
    "in each of its slots. The last card defeats it",
    "Forced": "a Hero must take the steps, as far as hindrances allow. Enemies do not react",
    "Free action": "it is used on a Hero's turn, and does not end that turn",
    "Guard": "each point takes 1 damage off every Enemy attack on the Hero until the round ends. "
    "It does not stop direct wounds",
    "Hand Limit": "how many cards a Hero draws up to as a round begins. A hand may hold more",
    "Heal": "a Hero sheds that many wounds",
    "Health": "the marks that kill a Monster or down the Boss, or the wounds at which a Hero "
    "falls and the game is lost",
    "Hindrance": "a border that no Hero steps over. Enemies ignore it",
    "Interact": "an action that discards a card to use a token, a tile or an Enemy in the Hero's "
    "Zone",
    "Last Breath": "what happens when the Boss is downed",
    "Mark": "1 damage on an Enemy, counted for the Hero who dealt it. A Monster that dies with "
    "both Heroes' marks earns a roll of the Synergy die too",
    "Marker": "a token that effects put on a figure or in a Zone, where it does what its kind says",
    "Menace": "the Enemies' track, which never falls",
    "Milestone": "a space on the Synergy or Menace track that does something when it is reached",
    "Move": f"an action that discards a card to take up to {MOVE_STEPS} steps, or none if the Move "
    "is free. Leaving a Zone costs 1 wound for each Enemy there",
    "Passage": "it makes two Zones adjacent, though they do not touch",
    "Power": "the number on a Bonus card. An attack deals the total of the cards placed",
    "Pull": "an Enemy is forced to step closer, even over a hindrance",
    "Push": "an Enemy is forced to step, even over a hindrance. A stunned one stays stunned",
    "Rage": "a Hero's own track. When it is full, the Hero may spend a turn and all of it, but no "
    "card, on one Rage effect",
    "Range": "how many Zones away an attack reaches. Range 0 is the attacker's own Zone",
    "Ready": "the cards on a used Attack card are discarded, so that it can be used again. Each is "
    "readied once a round at most",
    "Reduction": "an Enemy takes that much less damage from each attack. Other damage lands in "
    "full",
    "Rune": "the symbol on a Modifier card. It picks which parts of a Behavior card happen",
    "Slip": "a Hero may take steps that are no Move, so Enemies do not react. Hindrances still "
    "bar the way",
    "Spawn": "a Monster comes onto the map, if its kind has a figure left",
    "Special": "an action that discards a Special card for its text",
    "Stun": "a stunned Enemy loses its next activation or move. A stunned Hero cannot block, and "
    "can only pass, or spend a turn and a card to stand up",
    "Synergy": f"the Heroes' shared track. Each point past {SYNERGY_TOP} is Rage",
    "Upgrade": "it buys a Hero one skill or, once a game, higher maximum health",
    "Within": "at most that many Zones away. An adjacent Zone is within 1",
    "Wound": "1 damage on a Hero. Only an attack can be blocked. The game is lost when a Hero's "
    "wounds reach their health",
}
"""The keywords, each with its meaning."""

_PRIZES: Final = {
    Prize.CARD: ("card", "An upgraded card"),
    Prize.UPGRADE: ("upgrade", "An Upgrade cube"),
    Prize.HAND_LIMIT: ("hand", "A Hand Limit cube"),
}

_FORMS: Final = {
    "Activation": ("activate", "activates"),
    "Block": ("blocks",),
    "Co-op": ("coop",),
    "Heal": ("heals",),
    "Hindrance": ("hindrances",),
    "Mark": ("marks",),
    "Marker": ("markers",),
    "Ready": ("readied",),
    "Slip": ("slips",),
    "Stun": ("stunned",),
    "Wound": ("wounds",),
}
_SPELT: Final = {bare(it): word for word in MEANINGS for it in (word, *_FORMS.get(word, ()))}

_REMINDERS: Final = {
    r"\bstun\b": "a stunned Enemy loses its next activation",
    r"(?<!the target )(?<!Boss )(?<!\bit )\b(is|are) stunned\b": (
        "a stunned Hero cannot block, and must stand up before acting"
    ),
    r"\d guard\b": "each guard cancels 1 damage of every attack this round",
    r"\breduction\b": "an Enemy's reduction cancels that much of every attack",
    r"\bslips? up\b": "Enemies do not react to a slip",
    r"\bfree Move\b": f"a free Move is up to {MOVE_STEPS} steps for no card, and Enemies react",
    r"\btakes? \d+ wounds?\b": "direct wounds cannot be blocked",
    r"\d marks?\b": "a mark is 1 damage",
}
"""By the wording that calls for it. Tracks and figures that are in plain sight need none."""


def keyword_text(word: str, content: Content) -> str | None:
    """A keyword and its meaning, in whatever letter case it is asked for. `None` if it is none."""
    keyword = _SPELT.get(bare(word.replace("_", " ")))
    if keyword is None:
        return None
    spaces = sorted(milestones(content).get(keyword, ()))
    track = "; ".join(f"{space}: {what}" for space, _, what in spaces)
    return f"{keyword}: {MEANINGS[keyword]}" + (track and f". At {track}")


def milestones(content: Content) -> dict[str, list[tuple[int, str, str]]]:
    """By track, each marked space, with the word that is printed there and what that means."""
    menace = content.menace
    return {
        "Synergy": [
            *((it.space, *_PRIZES[it.prize]) for it in content.synergy.milestones),
            (SPLIT_SPACE, "split", "Upgraded cards are shared out"),
        ],
        "Menace": [
            *(
                (it.space, it.group.upper(), f"{it.group.upper()} activates")
                for it in menace.milestones
            ),
            (menace.third_activation, "3rd", "A third activation"),
            (BOSS_SPACE, "Boss", "The Boss arrives, and is enraged"),
            (menace.final, "defeat", "The game is lost"),
        ],
    }


def reminders(text: str) -> str:
    """A few words on each keyword of generated card text that does not explain itself."""
    return "; ".join(words for wording, words in _REMINDERS.items() if re.search(wording, text))
