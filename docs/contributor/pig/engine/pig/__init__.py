"""Pig, a game of one die."""
