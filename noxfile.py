"""Every check, as a nox session. `nox` alone runs lint, types and tests."""

from itertools import chain

import nox

nox.options.sessions = ["lint", "types", "tests"]
nox.options.reuse_existing_virtualenvs = True

_PROJECT = nox.project.load_toml("pyproject.toml")
_OLDEST = _PROJECT["project"]["requires-python"].removeprefix(">=")


def _install(session: nox.Session, extras: str, *groups: str) -> None:
    """With `--no-venv`, the environment that nox runs in must have these already."""
    if session.venv_backend != "none":
        session.install("-e", f".[{extras}]", *nox.project.dependency_groups(_PROJECT, *groups))


@nox.session
def lint(session: nox.Session) -> None:
    """Ruff's lint and format, and the direction of imports."""
    _install(session, "test", "lint")
    session.run("ruff", "check", ".")
    session.run("ruff", "format", "--check", ".")
    session.run("lint-imports")


@nox.session
def types(session: nox.Session) -> None:
    """mypy --strict, on everything but the tests."""
    _install(session, "all", "types", "mutants")
    session.run("mypy")


@nox.session
def tests(session: nox.Session) -> None:
    """The tests, with every extra, and full branch coverage of the kernel and the board game."""
    _install(session, "all", "coverage")
    session.run("pytest", "--cov", *session.posargs)


@nox.session(python=[_OLDEST, "3.14t", "3.15"], reuse_venv=False)
def versions(session: nox.Session) -> None:
    """The tests on the oldest Python with the lowest declared versions, and on the newest Pythons.

    Each must be on the PATH, as `python3.14t` or the like. The optional libraries lag behind new
    Pythons, so there their tests are skipped.
    """
    if session.python == _OLDEST:
        project = _PROJECT["project"]
        declared = chain(project["dependencies"], *project["optional-dependencies"].values())
        session.install("-e", ".[all]", *(it.replace(">=", "==") for it in declared if ">=" in it))
    else:
        session.install("-e", ".[test]")
    session.run("pytest", *session.posargs)


@nox.session
def prove(session: nox.Session) -> None:
    """Proofs by induction, their reach, and the bounded checks."""
    _install(session, "test,verify")
    session.run("python", "-m", "properties.proofs", *session.posargs)


@nox.session
def explore(session: nox.Session) -> None:
    """Proofs by exhaustion, on small scenarios."""
    _install(session, "test,verify")
    session.run("python", "-m", "properties.explore", *session.posargs)


@nox.session
def properties(session: nox.Session) -> None:
    """Hypothesis, and the harness's own tests. Set HYPOTHESIS_PROFILE=deep for a long run."""
    _install(session, "test,verify")
    session.run("pytest", "properties", *session.posargs)


@nox.session
def mutants(session: nox.Session) -> None:
    """Plant bugs in the engine, and see which layer catches each."""
    _install(session, "test,verify", "mutants")
    session.run("python", "-m", "properties.mutants", *session.posargs)


@nox.session
def verify(session: nox.Session) -> None:
    """Run the proofs, searches and properties, and write the manual's verification page."""
    _install(session, "test,verify")
    session.run("python", "-m", "properties.proofs", "--jobs", "2")
    session.run("python", "-m", "properties.explore")
    session.run("pytest", "properties")
    session.run("python", "-m", "properties.page")


@nox.session
def docs(session: nox.Session) -> None:
    """Build the manual strictly, and run and type-check its code blocks."""
    _install(session, "all", "docs", "types")
    session.run("mkdocs", "build", "--strict")
    session.run("pytest", "tests/docs", *session.posargs)


@nox.session
def browser(session: nox.Session) -> None:
    """Play the web example in Chromium and Firefox, and compile the TypeScript types."""
    _install(session, "test", "browser")
    session.run("pytest", "tests/browser", *session.posargs)


@nox.session
def package(session: nox.Session) -> None:
    """Install from a built wheel and from a git URL, and play a game outside the checkout."""
    _install(session, "test", "package")
    session.run("pytest", "tests/package", *session.posargs)


@nox.session
def soak(session: nox.Session) -> None:
    """Thousands of whole games of each rule set, with the invariants checked at every step."""
    _install(session, "test")
    session.run("python", "-m", "properties.soak", *session.posargs)


@nox.session
def bench(session: nox.Session) -> None:
    """Speed and memory beside python-chess, Catanatron, OpenSpiel and PettingZoo."""
    _install(session, "openspiel,pettingzoo", "bench")
    session.run("python", "-m", "benchmarks")
