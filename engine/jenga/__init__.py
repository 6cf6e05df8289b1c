"""Jenga. It is played on a real tower, with a phone beside it as the referee."""
