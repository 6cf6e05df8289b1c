"""The Swiss system: a chosen number of rounds, each paired from the results so far."""
