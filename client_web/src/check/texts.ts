import { englishCount, polishCount, texts } from "../language";

export const t = texts({
  checking: ["Trwa sprawdzanie…", "Working it out…"],
  allGood: ["Wszystko się zgadza", "All correct"],
  goodSoFar: ["Zgadza się to, co dało się sprawdzić", "All correct, as far as it can be checked"],
  notGood: ["Coś się nie zgadza", "Something does not match"],
  whatNow: [
    "Pobierz zapis i pokaż ten ekran sędziemu albo organizatorowi.",
    "Download the record, and show this screen to the judge or the organiser.",
  ],

  gameSealGood: [
    "Przed partią serwer zapieczętował tajną liczbę. Twoje urządzenie zapamiętało pieczęć: liczby nikt nie podmienił.",
    "Before the game the server sealed a secret number. Your device remembered the seal: nobody swapped the number.",
  ],
  gameSealUnseen: [
    "Tajna liczba pasuje do pieczęci, ale to urządzenie nie pamięta pieczęci sprzed partii. Dla pewności sprawdź na urządzeniu gracza.",
    "The secret number fits its seal, but this device has no seal from before the game. To be sure, check on a player's device.",
  ],
  lotSealGood: [
    "Przed losowaniem serwer zapieczętował tajną liczbę. Twoje urządzenie zapamiętało pieczęć: liczby nikt nie podmienił.",
    "Before the draw the server sealed a secret number. Your device remembered the seal: nobody swapped the number.",
  ],
  lotSealUnseen: [
    "Tajna liczba pasuje do pieczęci, ale to urządzenie nie pamięta pieczęci sprzed losowania. Dla pewności zapytaj kogoś, kto otworzył turniej wcześniej.",
    "The secret number fits its seal, but this device has no seal from before the draw. To be sure, ask somebody who opened the tournament earlier.",
  ],
  sealLate: [
    "Tajna liczba pasuje do pieczęci, ale to urządzenie zobaczyło pieczęć dopiero w trakcie partii. Dla pewności sprawdź na urządzeniu gracza.",
    "The secret number fits its seal, but this device first saw the seal during the game. To be sure, check on a player's device.",
  ],
  sealBroken: [
    "Ujawniona tajna liczba nie pasuje do pieczęci.",
    "The secret number that was revealed does not fit its seal.",
  ],
  sealSwapped: [
    "To nie ta pieczęć, którą Twoje urządzenie widziało wcześniej.",
    "This is not the seal that your device saw earlier.",
  ],
  saltSwapped: [
    "Liczby dorzucone przez graczy są inne niż w trakcie partii.",
    "The numbers that the players added are not those shown during the game.",
  ],
  ownGood: [
    "Twoje urządzenie dorzuciło własną losową liczbę, więc serwer nie mógł niczego ustawić z góry.",
    "Your device added a random number of its own, so the server could not arrange anything beforehand.",
  ],
  ownBad: [
    "Brakuje liczby, którą dorzuciło Twoje urządzenie. To w porządku tylko wtedy, gdy Twoją gotowość zgłoszono z innego.",
    "The number that your device added is missing. That is fine only if you said “ready” on another device.",
  ],
  rollsGood: [
    (n: number) =>
      `Twoje urządzenie samo przeliczyło ${polishCount(n, "rzut", "rzuty", "rzutów")} i wyszło dokładnie to samo.`,
    (n: number) =>
      `Your device worked out ${englishCount(n, "roll")} by itself, and got just the same.`,
  ],
  rollBad: [
    (n: number, shown: number, due: number) =>
      `Rzut nr ${n} się nie zgadza: wypadło ${shown}, a powinno wypaść ${due}.`,
    (n: number, shown: number, due: number) =>
      `Roll ${n} does not follow from the seed. The die showed ${shown}, and should have shown ${due}.`,
  ],
  firstGood: [
    (name: string) => `Losowanie pierwszego ruchu się zgadza: zaczyna ${name}.`,
    (name: string) => `The lot for the first move is right: ${name} starts.`,
  ],
  firstBad: [
    "Partię zaczęła inna osoba, niż wskazuje losowanie.",
    "The game was not started by the player whom the lot picked.",
  ],
  seatsGood: [
    (names: string) => `Losowanie kolejności się zgadza: ${names}.`,
    (names: string) => `The lot for the order of play is right: ${names}.`,
  ],
  seatsBad: [
    "Gracze siedzieli w innej kolejności, niż wskazuje losowanie.",
    "The players did not sit in the order that the lot gave.",
  ],
  firstByAge: [
    (name: string) => `Pierwszego ruchu nie losowano, bo zaczyna młodsza osoba: ${name}.`,
    (name: string) => `There was no lot for the first move, as the younger player starts: ${name}.`,
  ],
  firstByTurn: [
    (name: string) =>
      `Pierwszego ruchu nie losowano, bo gracze zaczynają na zmianę. Tym razem: ${name}.`,
    (name: string) =>
      `There was no lot for the first move, as the players take turns to start. This time: ${name}.`,
  ],
  firstByPairing: [
    (name: string) =>
      `Pierwszego ruchu tu nie losowano: wynika z par rundy albo z poprzedniej partii meczu. Zaczyna ${name}.`,
    (name: string) =>
      `There was no lot here for the first move: it follows from the round's pairs, or from the match's last game. ${name} starts.`,
  ],
  firstUnknown: [
    "Nie udało się sprawdzić pierwszego ruchu, bo serwer nie odpowiada. Spróbuj za chwilę.",
    "The first move could not be checked, as the server did not answer. Try again in a moment.",
  ],

  faces: ["Co wypadało na kostce", "How the die fell"],
  faceFell: [
    (face: number, n: number) =>
      `${polishCount(face, "oczko", "oczka", "oczek")}: ${polishCount(n, "raz", "razy", "razy")}`,
    (face: number, n: number) => `A ${face}: ${englishCount(n, "time")}`,
  ],
  sixes: [
    (n: number, of: number) =>
      `${polishCount(n, "szóstka", "szóstki", "szóstek")} na ${polishCount(of, "rzut", "rzuty", "rzutów")}`,
    (n: number, of: number) => `${englishCount(n, "six", "sixes")} in ${englishCount(of, "roll")}`,
  ],
  uneven: [
    "Szóstka, jak każda ścianka, wypada średnio raz na sześć rzutów. W jednej partii słupki prawie nigdy nie są równe – z drewnianą kostką jest tak samo.",
    "A six, like any face, comes up once in six rolls on average. In one game the bars are hardly ever level, and it is the same with a wooden die.",
  ],

  orderGood: [
    (phrase: string) =>
      `Twoje urządzenie powtórzyło losowanie${phrase && ` z hasłem „${phrase}”`} i wyszła ta sama kolejność.`,
    (phrase: string) =>
      `Your device made the draw again${phrase && ` with the phrase “${phrase}”`}, and got the same order.`,
  ],
  orderBad: [
    "Z tajnej liczby wychodzi inna kolejność niż ta w protokole.",
    "The secret number gives another order than the one on the record.",
  ],
  winnerGood: [
    "Mecz wygrała osoba wylosowana jako pierwsza.",
    "The match went to the player who was drawn first.",
  ],
  podiumGood: [
    "Miejsca na podium są w wylosowanej kolejności.",
    "The podium is in the order that was drawn.",
  ],
  resultBad: [
    "Ogłoszony wynik jest inny, niż wskazuje losowanie.",
    "The result shown is not the one that was drawn.",
  ],
  pointsUnchecked: [
    "To urządzenie nie przelicza punktów ani dogrywek. Robi to polecenie „plansza verify” z pobranego zapisu.",
    "This device does not work out points or play-offs again. The command “plansza verify” does, from the downloaded record.",
  ],
  resultUndone: [
    "Ten wynik później cofnięto. Decyzja sędziego jest w protokole.",
    "The judge later took this result back. That ruling is on the record.",
  ],
  order: ["Wylosowana kolejność", "The order drawn"],
  pairs: ["Pary z tego losowania", "The pairs from this draw"],

  how: ["Jak to działa?", "How does it work?"],
  howGame: [
    "Serwer wybiera tajną liczbę, jakby chował ją do koperty, i pokazuje wszystkim pieczęć, która pasuje tylko do tej jednej liczby. Potem urządzenie każdego gracza dorzuca swoją liczbę. Z nich wszystkich wynika to, co w partii zależy od losu. Po partii serwer otwiera kopertę i każdy może to sam przeliczyć.",
    "The server picks a secret number, as if it put it in an envelope, and shows everybody a seal that fits that number alone. Then each player's device adds a number of its own. All that is left to chance in the game follows from those numbers. Afterwards the server opens the envelope, and anybody can work it out.",
  ],
  howLot: [
    "Serwer wybiera tajną liczbę, jakby chował ją do koperty, i pokazuje wszystkim pieczęć, która pasuje tylko do tej jednej liczby. Potem sędzia może dodać hasło z sali. Z liczby i hasła wynika, kto po kolei wychodzi z kapelusza. Po losowaniu serwer otwiera kopertę i każdy może to sam przeliczyć.",
    "The server picks a secret number, as if it put it in an envelope, and shows everybody a seal that fits that number alone. Then the judge may add a phrase from the hall. The number and the phrase decide who comes out of the hat, and when. Afterwards the server opens the envelope, and anybody can work it out.",
  ],
  limit: [
    "Jednego nie da się tak wykluczyć: kto ma dostęp do serwera, mógłby zajrzeć do koperty wcześniej.",
    "One thing cannot be ruled out this way: whoever runs the server could look into the envelope early.",
  ],
  sealSeen: [
    "Pieczęć zapamiętana na tym urządzeniu (SHA-256)",
    "The seal that this device remembered (SHA-256)",
  ],
  seal: [
    "Pieczęć podana teraz przez serwer (SHA-256)",
    "The seal that the server gives now (SHA-256)",
  ],
  seed: ["Tajna liczba (ziarno)", "The secret number (seed)"],
  salt: ["Liczby od graczy (sól)", "The players' numbers (salt)"],
  phrase: ["Hasło z sali", "The phrase from the hall"],
  download: ["Pobierz zapis", "Download the record"],
});

export const bracketWords = texts({
  good: [
    "Pary w drabince wynikają z tej kolejności.",
    "The pairs in the bracket follow from that order.",
  ],
  goodThenChanged: [
    "Pary w drabince wynikają z tej kolejności i z późniejszych zmian zapisanych w protokole.",
    "The pairs in the bracket follow from that order, and from the later changes on the record.",
  ],
  bad: [
    "Pary w drabince są inne, niż wynika z losowań i z protokołu.",
    "The pairs in the bracket are not those that the draws and the record give.",
  ],
});

export const firstRoundWords = texts({
  good: ["Pary rundy 1 wynikają z tej kolejności.", "The pairs of round 1 follow from that order."],
  goodThenChanged: [
    "Pary rundy 1 wynikają z tej kolejności i z późniejszych zmian zapisanych w protokole.",
    "The pairs of round 1 follow from that order, and from the later changes on the record.",
  ],
  bad: [
    "Pary rundy 1 są inne, niż wynika z losowań i z protokołu.",
    "The pairs of round 1 are not those that the draws and the record give.",
  ],
  unchecked: [
    "Dalszych rund się nie losuje: ich pary wynikają z punktów. To urządzenie ich nie sprawdza. Robi to polecenie „plansza verify” z pobranego zapisu.",
    "Later rounds are paired by points, not by lot, and this device does not check them. The command “plansza verify” does, from the downloaded record.",
  ],
});

export const scheduleWords = texts({
  good: [
    "Pary wszystkich rund wynikają z tej kolejności.",
    "The pairs of every round follow from that order.",
  ],
  goodThenChanged: [
    "Pary wszystkich rund wynikają z tej kolejności i z późniejszych zmian zapisanych w protokole.",
    "The pairs of every round follow from that order, and from the later changes on the record.",
  ],
  bad: [
    "Pary w rundach są inne, niż wynika z losowań i z protokołu.",
    "The pairs of the rounds are not those that the draws and the record give.",
  ],
});

export const marks = texts({
  good: ["Zgadza się", "Correct"],
  bad: ["Błąd", "Wrong"],
  unsure: ["Nie wiadomo", "Not known"],
  aside: ["Informacja", "Note"],
});
