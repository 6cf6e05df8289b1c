"""A room: two seats and one game, with all that every game shares."""
