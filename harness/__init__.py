"""Starts real servers for the tests, the benchmarks and the tools, and installs what they need."""
