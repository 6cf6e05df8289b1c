"""Parsers of single cells: names, dates of birth, groups and games."""
