"""What Jenga needs from outside the engine."""
