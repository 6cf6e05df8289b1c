"""What Jenga adds to the server."""
