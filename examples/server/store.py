"""Games, seats and logs in SQLite. Each method is one transaction, and nothing lives in memory."""

import hashlib
import json
import secrets
import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, NamedTuple

SCHEMA = """
CREATE TABLE IF NOT EXISTS games (id INTEGER PRIMARY KEY, version INTEGER, save TEXT);
CREATE TABLE IF NOT EXISTS seats (
    game INTEGER, player TEXT, token TEXT UNIQUE, invitation TEXT UNIQUE,
    PRIMARY KEY (game, player)
);
CREATE TABLE IF NOT EXISTS logs (
    game INTEGER, player TEXT, version INTEGER, events TEXT,
    PRIMARY KEY (game, player, version)
);
"""


class Seat(NamedTuple):
    """One player of one game."""

    game: int
    player: str


def digest(secret: str) -> str:
    """Only digests are stored, so a copy of the database gives nobody a seat."""
    return hashlib.sha256(secret.encode()).hexdigest()


class Store:
    """The database. Any number of threads and processes may share its file."""

    def __init__(self, path: Path) -> None:
        self.path = path
        with self._transaction() as db:
            db.executescript(SCHEMA)

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        with closing(sqlite3.connect(self.path, timeout=30)) as db, db:
            yield db

    def create(self, save: str, host: str, guest: str) -> tuple[str, str]:
        """Keep a new game. Gives the host's token and the guest's invitation."""
        token, invitation = secrets.token_urlsafe(), secrets.token_urlsafe()
        with self._transaction() as db:
            game = db.execute("INSERT INTO games VALUES (NULL, 0, ?)", (save,)).lastrowid
            db.execute("INSERT INTO seats VALUES (?, ?, ?, NULL)", (game, host, digest(token)))
            db.execute(
                "INSERT INTO seats VALUES (?, ?, NULL, ?)", (game, guest, digest(invitation))
            )
        return token, invitation

    def join(self, invitation: str) -> tuple[str, str] | None:
        """Use up an invitation. Gives the player, and a token that the host never sees."""
        token = secrets.token_urlsafe()
        with self._transaction() as db:
            db.execute(
                "UPDATE seats SET token = ?, invitation = NULL WHERE invitation = ?",
                (digest(token), digest(invitation)),
            )
            query = "SELECT player FROM seats WHERE token = ?"
            row = db.execute(query, (digest(token),)).fetchone()
        return None if row is None else (row[0], token)

    def seat(self, token: str) -> Seat | None:
        """The seat that a token holds."""
        with self._transaction() as db:
            query = "SELECT game, player FROM seats WHERE token = ?"
            row = db.execute(query, (digest(token),)).fetchone()
        return None if row is None else Seat(*row)

    def load(self, game: int) -> tuple[int, str]:
        """A game's version, which counts the actions and plans sent, and its save."""
        with self._transaction() as db:
            query = "SELECT version, save FROM games WHERE id = ?"
            version, save = db.execute(query, (game,)).fetchone()
        return version, save

    def advance(self, game: int, old: int, save: str, logs: Mapping[str, Sequence[Any]]) -> bool:
        """Store the next version, with each player's events, unless another request got there."""
        with self._transaction() as db:
            changed = db.execute(
                "UPDATE games SET version = version + 1, save = ? WHERE id = ? AND version = ?",
                (save, game, old),
            ).rowcount
            if changed:
                rows = [(game, player, old + 1, json.dumps(log)) for player, log in logs.items()]
                db.executemany("INSERT INTO logs VALUES (?, ?, ?, ?)", rows)
        return bool(changed)

    def events(self, seat: Seat, after: int, up_to: int) -> list[Any]:
        """What a seat saw happen between two versions."""
        with self._transaction() as db:
            rows = db.execute(
                "SELECT events FROM logs WHERE game = ? AND player = ?"
                " AND version > ? AND version <= ? ORDER BY version",
                (*seat, after, up_to),
            ).fetchall()
        return [event for (log,) in rows for event in json.loads(log)]
