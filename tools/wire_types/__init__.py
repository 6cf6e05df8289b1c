"""Generates the browser client's types from the server's structs: `make types`."""
