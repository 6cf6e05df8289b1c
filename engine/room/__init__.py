"""A room: two seats and one game. It runs what all games share, such as clocks and offers."""
