"""A release's public names, signatures, flags and routes are all still there."""

from importlib import import_module

import pytest

from tests.formats.guard.names import breaches, flags_of, server_routes
from tests.formats.guard.store import RELEASES, read

EXTRAS = {"gowrules.adapters.pettingzoo": "pettingzoo", "gowrules.adapters.openspiel": "pyspiel"}


def each(part):
    return [(release, name) for release in RELEASES for name in read(release, "names")[part]]


@pytest.mark.parametrize(("release", "path"), each("modules"))
def test_a_module_has_only_gained(release, path):
    if path in EXTRAS:
        pytest.importorskip(EXTRAS[path])
    module, stored = import_module(path), read(release, "names")["modules"][path]
    assert sorted(set(stored) - set(module.__all__)) == []
    found = [it for name in stored for it in breaches(getattr(module, name), stored[name], name)]
    assert found == []


@pytest.mark.parametrize(("release", "command"), each("commands"))
def test_a_command_has_its_flags(release, command):
    assert set(read(release, "names")["commands"][command]) <= set(flags_of(command))


@pytest.mark.parametrize("release", RELEASES)
def test_the_example_server_has_its_routes(release, tmp_path):
    assert set(read(release, "names")["routes"]) <= set(server_routes(tmp_path))
