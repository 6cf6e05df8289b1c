"""The window's words, as (Polish, English) pairs."""

import locale

Text = tuple[str, str]

STARTING = ("Uruchamianie…", "Starting…")
RUNNING = ("Plansza działa", "Plansza is running")
STOPPING = ("Zatrzymywanie…", "Stopping…")
FOR_PLAYERS = ("Gracze skanują kod albo wpisują adres:", "Players scan the code, or type:")
NO_NETWORK = ("Telefony nie otworzą tego adresu:", "Phones cannot open this address:")
JOIN_NETWORK = ("Połącz komputer z siecią Wi-Fi.", "Connect this computer to the Wi-Fi.")
KEEP_OPEN = (
    "To okno możesz zminimalizować. Laptop nie zaśnie, dopóki nie zamkniesz klapy.",
    "You may minimise this window. The laptop stays awake while its lid is open.",
)
OPEN_CONSOLE = ("Otwórz panel organizatora", "Open the organiser's console")
STOP = ("Zatrzymaj", "Stop")
SURE = (
    "Zatrzymać Planszę?\n\nWszystko jest zapisane. Po ponownym uruchomieniu gry toczą się dalej "
    "od ostatniego ruchu.",
    "Stop Plansza?\n\nEverything is saved. At the next start, games carry on from their last move.",
)
LOST_PORT = (
    "Inny program zajął port {port}, więc adres się zmienił. Jeśli masz wydrukowane karty albo "
    "plakat, wydrukuj je ponownie.",
    "Another program has taken port {port}, so the address has changed. If you have printed cards "
    "or a poster, print them again.",
)
UNEXPECTED = (
    "Plansza napotkała nieoczekiwany błąd. Rozpakuj archiwum jeszcze raz i spróbuj ponownie. "
    "Szczegóły są w pliku podanym niżej.",
    "Plansza met an unexpected error. Unpack the zip afresh, and try again. The details are in "
    "this file:",
)


def say(text: Text) -> str:
    """By the region's language, as a Polish school's Windows may well have English menus."""
    polish, english = text
    return polish if locale.setlocale(locale.LC_CTYPE).startswith(("Polish", "pl")) else english
