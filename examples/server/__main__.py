"""`python -m examples.server`, from the repository's root."""

import argparse
import sqlite3
from pathlib import Path

import uvicorn

from examples.server.app import create_app

parser = argparse.ArgumentParser(prog="python -m examples.server", description="Host games.")
parser.add_argument("--database", type=Path, default=Path("games.sqlite"), help="the SQLite file")
parser.add_argument("--host", default="127.0.0.1", help="by default, this computer only")
parser.add_argument("--port", type=int, default=8000)
arguments = parser.parse_args()

try:
    app = create_app(arguments.database)
except sqlite3.Error as error:
    parser.exit(1, f"Cannot keep games in {arguments.database}: {error}.\n")
uvicorn.run(app, host=arguments.host, port=arguments.port)
