"""Rosters in; results, records and printouts out."""
