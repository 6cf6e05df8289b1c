"""`plansza demo`: scripted players play over real sockets."""
