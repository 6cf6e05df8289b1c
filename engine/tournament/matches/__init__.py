"""Running a match in any format: its call, its table or room, its games and its result."""
