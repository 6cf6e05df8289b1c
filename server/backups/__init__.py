"""Backups of the SQLite store: making them, and restoring one while the server runs."""
