"""A sample tournament that plays itself, for a newcomer to look round in."""
