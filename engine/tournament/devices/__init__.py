"""Tablets and computers that are numbered tables. `matches/` calls pairs to them."""
