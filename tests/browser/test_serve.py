"""What `serve.py` says when it cannot work."""

import os
import socket
import subprocess
import sys

from tests.browser.helpers import SERVE


def serve(tmp_path, port, **environment):
    command = [sys.executable, SERVE, "--port", str(port), "--out", tmp_path / "site"]
    env = os.environ | environment
    return subprocess.run(command, env=env, capture_output=True, text=True, timeout=60)


def test_without_npm(tmp_path):
    done = serve(tmp_path, 0, PATH=str(tmp_path))
    assert done.returncode == 1
    assert done.stderr.startswith("npm was not found.")


def test_on_a_port_that_is_taken(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = serve(tmp_path, taken.getsockname()[1])
    assert done.returncode == 1
    assert done.stderr.startswith("Cannot listen on port")
