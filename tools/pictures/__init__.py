"""The README's pictures: screenshots of a staged tournament on a real server."""
