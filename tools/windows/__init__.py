"""Builds `dist/Plansza-windows.zip` on Linux."""
