"""The page's words, each in Polish and in English."""

WORDS = {
    "results": ("Wyniki", "Results"),
    "rank": ("Msc.", "Place"),
    "player": ("Zawodnik", "Player"),
    "points": ("Pkt", "Pts"),
    "matches_won": ("Wygrane", "Wins"),
    "players": ("liczba osób", "players"),
    "unfinished": ("Gra trwa: wyniki nie są ostateczne.", "Still under way: these are not final."),
    "no_places_yet": (
        "Gra trwa: miejsca będą znane po finale.",
        "Still under way: the places will be known after the final.",
    ),
    "undrawn": ("Gra jeszcze się nie zaczęła.", "Play has not begun."),
    "everybody": ("Klasyfikacja ogólna", "Overall standings"),
    "teams_by_group": ("Klasyfikacja klas", "The class table"),
    "teams_by_school": ("Klasyfikacja szkół", "The school table"),
    "group": ("Klasa", "Class"),
    "school": ("Szkoła", "School"),
    "team": ("drużyna", "team"),
    "team_rule": (
        "Liczone miejsca drużyny w każdym pucharze: {}. Miejsca 1–8 dają 10, 8, 6, 5, 4, 3, 2 i 1 "
        "pkt, a dalsze po 1 pkt.",
        "A team's places that count in each cup: {}. Places 1–8 give 10, 8, 6, 5, 4, 3, 2 and 1 "
        "point, and any other 1.",
    ),
    "age_group": ("grupa wiekowa", "age group"),
    "left": ("wycofanie", "withdrawn"),
    "disqualified": ("nie sklasyfikowano", "not ranked"),
    "equal_points": ("Przy równych punktach decydują", "Equal points are decided by"),
}

TIE_BREAKS = {
    "median_buchholz": (("ŚB", "średni Buchholz"), ("MB", "median Buchholz")),
    "buchholz": (("PB", "pełny Buchholz"), ("FB", "full Buchholz")),
    "head_to_head": (("BP", "bezpośrednie partie"), ("HH", "head to head")),
    "sonneborn_berger": (("SB", "Sonneborn–Berger"), ("SB", "Sonneborn–Berger")),
    "wins": (("Wyg", "wygrane"), ("Won", "wins")),
}
"""A column's heading, and what it stands for."""
