"""What Chińczyk adds to the server: its tablebases, odds, bots and commands."""
