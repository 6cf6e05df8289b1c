"""What one game alone needs from outside."""
