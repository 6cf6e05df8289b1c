"""Whole tournaments on several nodes, under faults that a seed decides."""
