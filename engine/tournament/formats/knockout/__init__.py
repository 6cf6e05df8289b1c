"""The regulation's format: a knockout in three branches, and a final of three."""
