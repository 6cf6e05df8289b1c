"""Any other table game, which Plansza runs cups of but does not play."""
