"""A tournament: its entries, and a knockout cup for each game."""
