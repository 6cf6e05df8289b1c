"""Chińczyk: Ludo for two players with two pawns each."""
