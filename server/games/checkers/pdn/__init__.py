"""Portable Draughts Notation, in and out. See docs/programmer/pdn.md."""
