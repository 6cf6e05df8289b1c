"""A tournament: its entries, and its cups. Start at decide.py, which routes every command."""
