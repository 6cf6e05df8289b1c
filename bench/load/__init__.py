"""The load generator: pairs of players, in each server's own protocol, moving on a beat."""
