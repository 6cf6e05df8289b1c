import { englishCount, polishCount, texts } from "../language";
import type { Network } from "../net/wire";

export const t = texts({
  help: ["Telefony się nie łączą?", "Phones cannot connect?"],
  checkPhone: ["Sprawdź telefon", "Check a phone"],
  checkPhoneHint: [
    "Zeskanuj ten kod telefonem. W minutę sprawdzi dźwięk, ekran i połączenie. Zrób to na sali, z jednym iPhone'em i jednym Androidem.",
    "Scan this code with a phone. In a minute it tries the sound, the screen and the connection. Do it in the hall, with one iPhone and one Android.",
  ],
  checkThisDevice: ["Sprawdź to urządzenie", "Check this device"],
  title: ["Połączenie z telefonami", "Connecting the phones"],
  noNetwork: [
    "Ten komputer nie jest w żadnej sieci. Połącz go z Wi-Fi na sali albo z własnym routerem, a adres pojawi się sam.",
    "This computer is on no network. Join the hall's Wi-Fi or a router of your own, and its address will appear by itself.",
  ],
  loopback: [
    "Serwer przyjmuje połączenia tylko z tego komputera. Zatrzymaj go (Ctrl+C) i uruchom ponownie z opcją:",
    "The server takes connections from this computer alone. Stop it (Ctrl+C) and start it again with:",
  ],
  nobody: [
    "Nie połączyło się jeszcze żadne inne urządzenie.",
    "No other device has connected yet.",
  ],
  reached: [
    (n: number) =>
      `Ten adres działa. Dotąd: ${polishCount(n, "urządzenie", "urządzenia", "urządzeń")}.`,
    (n: number) => `This address works: ${englishCount(n, "device")} so far.`,
  ],
  elsewhere: [
    (host: string) => `Urządzenia łączą się z innym adresem niż ten na ekranach: ${host}.`,
    (host: string) => `Devices are coming to another address than the one on screens: ${host}.`,
  ],
  choose: ["Adres na ekranach i kartach", "The address on screens and cards"],
  chooseHint: [
    "Zeskanuj telefonem każdy kod i wybierz ten, który się otworzy. Po zmianie adresu wydrukuj karty od nowa.",
    "Scan each code with a phone, and choose the one that opens. After a change, print the cards again.",
  ],
  thisPage: ["Adres tej strony", "This page's address"],
  virtual: ["VPN lub karta wirtualna", "a VPN or a virtual adapter"],
  devices: [(n: number) => `urządzenia: ${n}`, (n: number) => englishCount(n, "device")],

  steps: ["Sprawdź po kolei", "Check these in turn"],
  phone: ["Telefon.", "The phone."],
  phoneStep: [
    "Musi być w tej samej sieci Wi-Fi co ten komputer. Jeśli ostrzega, że nie ma internetu, wybierz pozostanie w tej sieci. Wyłącz w nim dane komórkowe i VPN. Adres zaczyna się od http://, a nie https://.",
    "It must be on the same Wi-Fi as this computer. If it warns that there is no internet, choose to stay connected. Turn off its mobile data and any VPN. The address begins with http://, not https://.",
  ],
  vpn: ["VPN.", "A VPN."],
  vpnStep: [
    "Jeśli działa na tym komputerze, wyłącz go na czas turnieju.",
    "If this computer runs one, turn it off for the tournament.",
  ],
  firewall: ["Zapora.", "The firewall."],
  isolation: ["Sieć.", "The network."],
  isolationStep: [
    "W sieciach szkolnych i dla gości urządzenia często nie widzą się nawzajem. Połącz komputer i telefony z własnym routerem, choćby podróżnym. Internet nie jest potrzebny. Hotspot w telefonie przyjmie tylko 5–10 urządzeń.",
    "School and guest networks often keep devices from seeing each other. Put the computer and the phones on a router of your own, such as a travel router. No internet is needed. A phone's hotspot takes only 5–10 devices.",
  ],
  lastResort: ["Nadal nic?", "Still nothing?"],
  lastResortStep: [
    "W Ustawieniach zmień puchary na grę przy stołach. Wtedy wystarczy ten komputer.",
    "Under Settings, change the cups to real tables. Then this computer is all you need.",
  ],
  publicStep: [
    "To adres publiczny serwera. Jeśli się nie otwiera, sprawdź, czy działa tunel albo serwer proxy. Adres zmienisz lub usuniesz na pierwszej stronie panelu organizatora.",
    "This is the server's public address. If it does not open, check that the tunnel or the proxy is running. Change or remove it on the first page of the organiser's console.",
  ],
});

export const firewalls = texts<Record<Network["system"], string>>({
  windows: [
    "Otwórz Zabezpieczenia Windows → Zapora i ochrona sieci → Zezwalaj aplikacji na dostęp przez zaporę → Zmień ustawienia. Zaznacz każdą pozycję „Plansza” i „Python”, a przy niej sieć prywatną i publiczną. Tak cofniesz też wcześniejszą odmowę. Może być potrzebne hasło administratora, a program antywirusowy może mieć własną zaporę.",
    "Open Windows Security → Firewall & network protection → Allow an app through firewall → Change settings. Tick every “Plansza” and “Python”, and Private and Public beside it. That also undoes an earlier refusal. It may take an administrator's password, and an antivirus may have a firewall of its own.",
  ],
  macos: [
    "Otwórz Ustawienia systemowe → Sieć → Zapora sieciowa → Opcje. Wyłącz blokowanie wszystkich połączeń przychodzących i zezwól na nie programowi Python.",
    "Open System Settings → Network → Firewall → Options. Turn off “Block all incoming connections”, and allow them for Python.",
  ],
  linux: [
    "Otwórz port w terminalu jednym z tych poleceń:",
    "Open the port in a terminal, with one of these:",
  ],
  wsl: [
    "Serwer działa w WSL, którego telefony zwykle nie widzą. Uruchom go w programie PowerShell, jak opisuje README.",
    "The server runs in WSL, which phones usually cannot see. Run it from PowerShell, as the README says.",
  ],
});
