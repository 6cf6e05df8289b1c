"""What Pig adds to the server."""
