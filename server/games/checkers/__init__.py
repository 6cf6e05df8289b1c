"""What checkers needs from outside the engine."""
