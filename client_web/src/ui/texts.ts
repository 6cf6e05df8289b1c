import { englishCount, polishCount, texts } from "../language";

export const common = texts({
  close: ["Zamknij", "Close"],
  cancel: ["Anuluj", "Cancel"],
  copy: ["Kopiuj", "Copy"],
  copied: ["Skopiowano link.", "Link copied."],
  link: ["Link", "Link"],
  qr: ["Kod QR z tym linkiem", "QR code of this link"],
  loading: ["Wczytywanie…", "Loading…"],
  restored: [
    "Organizator przywrócił wcześniejszy stan gier z kopii zapasowej.",
    "The organiser has restored the games from a backup.",
  ],
  notLoaded: ["Nie udało się tego wczytać.", "This could not be loaded."],
  retry: ["Spróbuj ponownie", "Try again"],
  full: [
    "Teraz nie ma miejsca. Powiedz o tym organizatorowi albo spróbuj później.",
    "There is no room just now. Tell the organiser, or try later.",
  ],
  inLine: [
    "To chwilę potrwa, bo jest kolejka. Nie zamykaj strony i nic nie naciskaj.",
    "There is a queue, so this takes a moment. Keep the page open; you need not press again.",
  ],
  sending: ["Wysyłanie…", "Sending…"],
  wholeNumber: [
    (min: number, max: number) => `Wpisz liczbę całkowitą od ${min} do ${max}.`,
    (min: number, max: number) => `Type a whole number from ${min} to ${max}.`,
  ],
  home: ["Strona główna", "Home"],
  rules: ["Zasady", "Rules"],
  yourName: ["Twoje imię", "Your name"],
  you: ["Ty", "you"],
  online: ["Połączono", "Connected"],
  connecting: ["Łączenie…", "Connecting…"],
  offline: ["Brak połączenia.", "No connection."],
  reconnecting: ["Łączymy ponownie…", "Reconnecting…"],
  checkWifi: ["Sprawdź Wi-Fi.", "Check the Wi-Fi."],
  undelivered: ["Twoje kliknięcie jeszcze nie dotarło.", "Your tap has not arrived yet."],
  clockRuns: ["Czas leci dalej!", "The clock is still running!"],
  mute: ["Wycisz dźwięki", "Mute sounds"],
  otherLanguage: ["English", "Polski"],
  watching: [
    (n: number) => polishCount(n, "widz", "widzów", "widzów"),
    (n: number) => `${n} watching`,
  ],
  people: [
    (n: number) => polishCount(n, "osoba", "osoby", "osób"),
    (n: number) => englishCount(n, "player"),
  ],
});
