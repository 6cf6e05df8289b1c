"""Jenga, on a rigid-body tower."""
