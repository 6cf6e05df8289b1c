"""Measurements. See docs/contributor/performance.md."""
