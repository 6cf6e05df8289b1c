"""Public records of games and tournaments, which anyone can check. See docs/fairness.md."""
