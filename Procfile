web: plansza serve --port $PORT
