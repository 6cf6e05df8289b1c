"""Streams in memory, the people who watch them, and their timers."""
