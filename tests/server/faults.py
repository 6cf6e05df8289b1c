"""Faults that a test can inject into a server in its own process."""

import contextlib
import sqlite3

from server.store.database import Database


@contextlib.contextmanager
def failing_disk(monkeypatch, after_writing):
    commit = Database.commit

    def fail(self, *arguments):
        if after_writing:
            commit(self, *arguments)
        raise sqlite3.OperationalError("database or disk is full")

    with monkeypatch.context() as patch:
        patch.setattr(Database, "commit", fail)
        yield
