"""Finds which rows of a sheet are people, and what each column holds."""
