"""What Swiss and round robin share: everybody plays on, and points make the standings."""
