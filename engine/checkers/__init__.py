"""Checkers on 8×8 under Russian, Brazilian and English rules."""
