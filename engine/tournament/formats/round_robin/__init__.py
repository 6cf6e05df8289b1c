"""Round robin: everybody meets everybody once."""
