"""Portable Draughts Notation, in and out. See docs/pdn.md."""
