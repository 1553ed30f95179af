"""The results of a whole run, as `reports/proofs-GAME.json` holds them."""

from collections.abc import Sequence
from typing import Any

from properties.proofs.domains import words_for
from properties.proofs.model import Bounded, Claim, Model
from properties.proofs.run import Proved, unproved
from properties.proofs.solver import Status


def report(model: Model, proved: Sequence[Proved]) -> dict[str, Any]:
    """Each task, and each of the game's invariants, with how far it is proved."""
    missing = unproved(model)
    passed = not missing and all(result.status is Status.CONFIRMED for _, result in proved)
    sections: dict[str, dict[str, list[Proved]]] = {}
    for obligation, result in proved:
        section = sections.setdefault(obligation.kind, {})
        section.setdefault(obligation.name, []).append((obligation, result))
    entries = {
        kind: {name: _entry(model, cases) for name, cases in section.items()}
        for kind, section in sections.items()
    }
    return {
        "game": model.game.name,
        "passed": passed,
        **_totals(proved),
        "bounds": model.in_words,
        "bounded_fields": _in_words(model.bounds),
        "invariants": [_claim(model, claim, proved, passed) for claim in model.game.invariants],
        "set_up": entries["set-up"]["set-up"],
        "tasks": entries["task"] | {name: {"status": Status.MISSING} for name in missing},
        "frames": entries.get("frame", {}),
        "lemmas": entries.get("lemma", {}),
    }


def _totals(proved: Sequence[Proved]) -> dict[str, Any]:
    return {
        "paths": sum(result.paths for _, result in proved),
        "cpu_seconds": round(sum(result.seconds for _, result in proved), 2),
    }


def _in_words(bounds: Bounded) -> dict[str, str]:
    return {words_for(key): words_for(spec) for key, spec in bounds.items()}


def _entry(model: Model, cases: Sequence[Proved]) -> dict[str, Any]:
    failed = [result.status for _, result in cases if result.status is not Status.CONFIRMED]
    checked = {name for _, result in cases for name in result.seen.checked}
    claims = [model.claim(predicate) for predicate in model.claims]
    return {
        "status": failed[0] if failed else Status.CONFIRMED,
        **_totals(cases),
        "invariants": list(dict.fromkeys(c.rule for c in claims if c.holds.__name__ in checked)),
        "lemmas": sorted({name for _, result in cases for name in result.seen.lemmas}),
        "cases": [
            {
                "case": obligation.case,
                "status": result.status,
                "paths": result.paths,
                "message": result.message,
                "twins_refuted": [twin for twin in obligation.twins if twin in result.seen.done],
                "bounded_fields": _in_words(obligation.bounds),
            }
            for obligation, result in cases
        ],
    }


def _claim(model: Model, claim: Claim, proved: Sequence[Proved], passed: bool) -> dict[str, Any]:
    name = claim.holds.__name__
    entry = {"rule": claim.rule, "claim": claim.claim, "predicate": name, "status": "not proved"}
    keeper = model.conserved.get(claim.holds, claim.holds)
    if not passed or keeper not in model.claims:
        return entry
    checking = [pair for pair in proved if keeper.__name__ in pair[1].seen.checked]
    return entry | {
        "status": "bounded check",
        "bounds": model.in_words,
        "note": model.notes.get(claim.holds, ""),
        "checked_in": list(dict.fromkeys(one.name for one, _ in checking if one.kind == "task")),
        **_totals(checking),
    }
