"""A room: one game and its seats. It runs what all games share, such as clocks and offers."""
