import { texts } from "../../language";

export const t = texts({
  atHome: ["Gra przez internet", "Play over the internet"],
  tunnel: [
    (port: number) =>
      `Osoby spoza tej sieci, na przykład w domu, połączą się przez tunel, taki jak Cloudflare Tunnel albo ngrok. Uruchom go na tym samym komputerze co Planszę, skieruj na port ${port} i wklej adres, który poda.`,
    (port: number) =>
      `People outside this network, such as players at home, come in through a tunnel like Cloudflare Tunnel or ngrok. Start one on the same computer as Plansza, point it to port ${port}, and paste the address that it gives.`,
  ],
  address: ["Adres publiczny", "Public address"],
  addressHint: [
    "Trafi na karty, kody QR, zaproszenia i ekran na sali. Puste pole oznacza sieć lokalną.",
    "It goes on cards, QR codes, invitations and the hall screen. Empty means the local network.",
  ],
  badAddress: [
    "Wpisz sam adres, bez niczego po ukośniku, na przykład https://turniej.example.org",
    "Give the address alone, with nothing after a slash, such as https://games.example.org",
  ],
  beforeCards: [
    "Ustaw go przed zapisami i drukowaniem kart. Kto zapisał się pod innym adresem, pod nowym wejdzie kodem ze swojej karty.",
    "Set it before people enter and cards are printed. Whoever entered at another address needs their card's code at the new one.",
  ],
  fixed: [
    (address: string) =>
      `Adres publiczny to ${address}. Podano go przy uruchomieniu serwera (PLANSZA_PUBLIC_URL) i tylko tam można go zmienić.`,
    (address: string) =>
      `The public address is ${address}. It was given when the server was started (PLANSZA_PUBLIC_URL), and can be changed only there.`,
  ],
  carries: [
    "Karty, kody QR i zaproszenia prowadzą pod adres",
    "Cards, QR codes and invitations lead to",
  ],
  backToLocal: ["Wróć do sieci lokalnej", "Back to the local network"],

  stop: ["Wyłącz Planszę", "Stop Plansza"],
  underWay: [(names: string) => `Trwa: ${names}`, (names: string) => `Under way: ${names}`],
  stopHint: [
    "Wszystkie partie i zegary się zatrzymają, a telefony i ekran na sali pokażą brak połączenia.",
    "Every game and clock stops, and phones and the hall screen show that there is no connection.",
  ],
  startAgain: [
    "Wszystko jest zapisane. Gdy znów uruchomisz Planszę, partie potoczą się dalej od ostatniego ruchu.",
    "Everything is saved. When you start Plansza again, games go on from their last move.",
  ],
  remote: [
    "Planszę wyłącza się na komputerze, na którym działa, bo tylko tam można ją znów uruchomić. Otwórz ten panel właśnie tam.",
    "Plansza is stopped on the computer that runs it, since only there can it be started again. Open this console there.",
  ],
  stopped: ["Plansza jest wyłączona", "Plansza has stopped"],
  closeTab: ["Możesz zamknąć tę kartę przeglądarki.", "You can close this tab."],
});
