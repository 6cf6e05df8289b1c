import { texts } from "../language";

export const t = texts({
  title: ["Panel organizatora", "Organiser's console"],
  locked: ["Ten panel jest prywatny", "This console is private"],
  lockedHint: [
    "Uruchom Planszę jeszcze raz na komputerze, na którym działa, a panel otworzy się sam. Możesz też użyć linku organizatora z terminala albo swojego zaproszenia sędziowskiego.",
    "Start Plansza again on the computer that runs it, and the console opens. Or use the organiser's link that the server printed in its terminal, or your judge's invitation.",
  ],
  wrongKey: [
    "Ten link organizatora jest niepełny albo pochodzi z innego serwera. Skopiuj z terminala cały link, do ostatniego znaku.",
    "This organiser's link is cut short, or is another server's. Copy the whole link from the terminal, to its last character.",
  ],
  allTournaments: ["Wszystkie turnieje", "All tournaments"],
  server: ["Kopie i serwer", "Backups and server"],
  yours: ["Twoje turnieje", "Your tournaments"],
  matches: ["Mecze", "Matches"],
  people: ["Osoby", "People"],
  papers: ["Wydruki", "Papers"],
  settings: ["Ustawienia", "Settings"],
  hall: ["Ekran na salę", "Hall screen"],
  endsAt: [(time: string) => `Koniec około ${time}`, (time: string) => `Ends at about ${time}`],
  import: ["Wczytaj turniej z pliku", "Import a tournament from a file"],
  importHint: [
    "To plik zapisany w Planszy. Listę osób z Excela wczytasz po utworzeniu turnieju.",
    "A file that Plansza saved. A list of people from Excel goes in once the tournament exists.",
  ],
});
