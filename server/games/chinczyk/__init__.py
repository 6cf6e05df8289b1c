"""What Chińczyk needs from outside the engine."""
