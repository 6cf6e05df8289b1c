"""Checking an exported game or tournament."""
