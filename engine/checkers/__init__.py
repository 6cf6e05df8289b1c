"""Checkers under Russian, Brazilian and English rules on 8×8, and international on 10×10."""
