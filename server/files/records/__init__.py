"""Records of games and tournaments, for anyone to check. See docs/programmer/fairness.md."""
