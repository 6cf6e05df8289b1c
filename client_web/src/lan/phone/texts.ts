import { texts } from "../../language";
import { IS_WEBKIT } from "../../ui/browser/gesture";

export const t = texts({
  title: ["Sprawdź ten telefon", "Check this phone"],
  intro: [
    "W minutę sprawdzisz, czy ten telefon nie przegapi wezwania na mecz: czy dzwoni, czy ekran nie gaśnie i czy połączenie się nie rwie.",
    "In a minute you will know whether this phone could miss a call to a match: whether it rings, stays awake and stays connected.",
  ],
  prepare: [
    "Najpierw ustaw wygaszanie ekranu na 30 s lub mniej.",
    "First set the screen to turn off after 30 s or less.",
  ],
  start: ["Zacznij", "Start"],
  again: ["Sprawdź jeszcze raz", "Check again"],
  handsOff: ["Odłóż telefon i go nie dotykaj", "Put the phone down, and do not touch it"],
  seconds: [(n: number) => `Jeszcze ${n} s`, (n: number) => `${n} s to go`],
  ifDark: [
    "Na koniec zadzwoni. Jeśli ekran zgaśnie, odblokuj go. Dotknięcie zaczyna odliczanie od nowa.",
    "It will ring at the end. If the screen goes dark, unlock it. A touch starts the count again.",
  ],
  didItRing: ["Czy telefon zadzwonił?", "Did the phone ring?"],
  heard: ["Tak, było słychać", "Yes, I heard it"],
  notHeard: ["Nie, cisza", "No, it was silent"],
  ringAgain: ["Zadzwoń jeszcze raz", "Ring again"],

  ready: ["Ten telefon jest gotowy do gry", "This phone is ready to play"],
  notReady: ["Przed turniejem trzeba coś poprawić", "Something needs mending before the day"],
  soundWorks: ["Dźwięk działa", "The sound works"],
  soundAfterReload: [
    "Po odświeżeniu strony dotknij ekranu: wcześniej przeglądarka nie zadzwoni.",
    "After reloading a page, tap the screen: until then a browser will not ring.",
  ],
  noSound: ["Nie słychać wezwania", "A call cannot be heard"],
  watchScreen: [
    "Jeśli to nie pomoże, trzymaj telefon na widoku: wezwanie widać też na ekranie.",
    "If that does not help, keep the phone in sight: a call also shows on the screen.",
  ],
  stayedOn: ["Ekran nie zgasł", "The screen stayed on"],
  stayedOnIf: [
    "Jeśli był ustawiony na 30 s lub mniej, nie zgaśnie też w czasie gry. Możesz przywrócić swoje ustawienie.",
    "If it was set to 30 s or less, it will stay on during play too. You can put your own setting back.",
  ],
  wentDark: [
    "Ekran zgasł albo strona została zasłonięta",
    "The screen went dark, or the page was left",
  ],
  refused: [
    "Przeglądarka nie pozwala podtrzymać ekranu",
    "The browser will not keep the screen on",
  ],
  longestLock: [
    "Jeśli to nie pomoże, na czas turnieju ustaw najdłuższy czas wygaszania, bo zablokowany telefon nie dzwoni.",
    "If that does not help, choose the longest time to turn off for the day, as a locked phone does not ring.",
  ],
  connected: [
    (ms: number) => `Połączenie działa (${ms} ms)`,
    (ms: number) => `The connection works (${ms} ms)`,
  ],
  stayConnected: [
    "Jeśli telefon ostrzega, że Wi-Fi nie ma internetu, wybierz pozostanie w tej sieci i wyłącz dane komórkowe.",
    "If the phone warns that the Wi-Fi has no internet, choose to stay connected, and turn off mobile data.",
  ],
  slow: [
    (ms: number) => `Połączenie jest wolne (${ms} ms)`,
    (ms: number) => `The connection is slow (${ms} ms)`,
  ],
  slowAdvice: [
    "Da się grać, ale ruchy dojdą z opóźnieniem. Podejdź bliżej routera. Jeśli wszystkie telefony są wolne, podłącz laptop do routera kablem.",
    "You can play, but moves will arrive late. Go nearer to the router. If every phone is slow, join the laptop to the router by cable.",
  ],
  dropped: ["Połączenie się zerwało", "The connection dropped"],
  droppedAdvice: [
    "Podejdź bliżej routera. Hotspot w telefonie przyjmie tylko 5–10 urządzeń, więc do większej grupy weź router.",
    "Go nearer to the router. A phone's hotspot takes only 5–10 devices, so bring a router for more.",
  ],
  blocked: ["Serwer nie odpowiada", "The server does not answer"],
  blockedAdvice: [
    "Sprawdź, czy Plansza nadal działa na laptopie. Wyłącz w telefonie VPN i filtr treści. Jeśli to nie pomoże, ta sieć blokuje połączenia WebSocket: poproś jej administratora o pomoc albo użyj własnego routera.",
    "Check that Plansza is still running on the laptop. Turn off the phone's VPN and content filter. If that does not help, this network blocks WebSockets: ask whoever runs it, or use a router of your own.",
  ],
  scanner: [
    "Na iPhonie skanuj kody Aparatem. Skaner kodów z Centrum sterowania po zamknięciu zapomina gracza, który wraca wtedy kodem ze swojej karty.",
    "On an iPhone, scan codes with the Camera. Control Centre's Code Scanner forgets a player when it closes, who then needs the code on their card.",
  ],
});

const apple = texts({
  autoLock: [
    "Na iPhonie: Ustawienia → Ekran i jasność → Autoblokada.",
    "On an iPhone: Settings → Display & Brightness → Auto-Lock.",
  ],
  powerSaving: ["Wyłącz tryb niskiego zużycia energii.", "Turn off Low Power Mode."],
  sound: [
    "Wyłącz tryb cichy (przełącznik z boku), zwiększ głośność i odłącz słuchawki. iPhone nie wibruje na wezwanie.",
    "Turn off silent mode (the switch on the side), turn the volume up, and disconnect headphones. An iPhone does not vibrate for a call.",
  ],
});

const android = texts({
  autoLock: [
    "Na Androidzie: Ustawienia → Wyświetlacz → Wygaszanie ekranu.",
    "On Android: Settings → Display → Screen timeout.",
  ],
  powerSaving: ["Wyłącz oszczędzanie baterii.", "Turn off Battery Saver."],
  sound: [
    "Zwiększ głośność multimediów, a nie dzwonka. Wyłącz tryb „Nie przeszkadzać” i odłącz słuchawki.",
    "Turn up the media volume, not the ringtone's. Turn off Do Not Disturb, and disconnect headphones.",
  ],
});

export const forThisPhone = IS_WEBKIT ? apple : android;
