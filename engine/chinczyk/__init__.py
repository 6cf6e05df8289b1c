"""Chińczyk, a Ludo: the regulation's game for two, and the classic one for up to four."""
