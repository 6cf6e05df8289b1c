"""The small window that `Plansza.exe` shows in place of a terminal."""
