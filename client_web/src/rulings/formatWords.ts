/** What a ruling means in each format. A screen asks `wordsFor`, and never for the format's name. */
import { texts } from "../language";
import type { CupView } from "../net/wire";

const knockout = texts({
  bothAbsent: ["Obie osoby odpadają z pucharu.", "Both leave the cup."],
  withdrawal: [
    "Ta osoba odda walkowerem swoje pozostałe mecze w tym pucharze.",
    "Their remaining matches become walkovers.",
  ],
  back: [
    "Walkowery oddane przez tę osobę po odejściu zostaną cofnięte.",
    "The walkovers that their leaving gave are taken back.",
  ],
  lateEntry: [
    "Los wskaże jej parę spośród osób, które jeszcze nie grały.",
    "A lot picks their opponent among those who have not played yet.",
  ],
  reseed: [
    "Zmiana pojawi się na wszystkich ekranach i zostanie w protokole.",
    "The change goes to every screen, and stays on the public record.",
  ],
  tied: ["Remis w finale: po jednym zwycięstwie", "A tied final: each has one win"],
  playOff: ["Powtórz finał", "Replay the final"],
  playOffHint: [
    "Trzy mecze finału zostaną rozegrane jeszcze raz.",
    "The final's three matches are played again.",
  ],
  lotHint: [
    "Losowanie ustali całe podium i zakończy puchar.",
    "A lot decides the whole podium, and ends the cup.",
  ],
});

type FormatWords = typeof knockout;

const onPoints = texts({
  bothAbsent: [
    "Nikt nie dostaje punktów. Obie osoby zostają w pucharze.",
    "Neither gets a point. Both stay in the cup.",
  ],
  tied: ["Równy wynik w walce o podium", "Players are level for the podium"],
  playOff: ["Zarządź dogrywkę", "Order a play-off"],
  playOffHint: [
    "Osoby z równym wynikiem zagrają każda z każdą. Dogrywka ustala miejsca, a punktów nie zmienia.",
    "Those who are level all play each other. That decides their places, and changes no points.",
  ],
  lotHint: [
    "Losowanie ustali kolejność osób z równym wynikiem i zakończy puchar.",
    "A lot orders those who are level, and ends the cup.",
  ],
});

const swiss = texts({
  withdrawal: [
    "Ta osoba nie trafi już do żadnej pary, a jej wyniki zostają w tabeli. Mecz w rozpoczętej rundzie odda walkowerem.",
    "They are paired no more, and their results stay in the standings. A match in a round that has begun is a walkover.",
  ],
  back: [
    "Ta osoba wróci do par od najbliższej rundy, a oddany przez nią walkower zostanie cofnięty.",
    "They are paired again from the next round, and a walkover that their leaving gave is taken back.",
  ],
  lateEntry: [
    "Zagra od najbliższej nierozpoczętej rundy, bez punktów za wcześniejsze. Pary tej rundy mogą się zmienić.",
    "They play from the next round to begin, with no points for those they missed. Its pairs may change.",
  ],
});

const roundRobin = texts({
  withdrawal: [
    "Jeśli ta osoba rozegrała mniej niż połowę partii, jej wyniki nie liczą się nikomu. W przeciwnym razie pozostałe odda walkowerem.",
    "If they have played under half of their games, their results count for nobody. Otherwise the rest are walkovers.",
  ],
  lateEntry: [
    "Zagra z każdym, a zaległe partie nadrobi. Może dojść jedna runda.",
    "They meet everybody, and catch up on the games they missed. A round may be added.",
  ],
  reseed: [
    "Osoby zamieniają się całym planem gier, więc zmienią się pary we wszystkich rundach. Zmiana zostanie w protokole.",
    "Players exchange their whole schedules, so the pairs of every round change. That stays on the public record.",
  ],
});

/** The knockout's words, with those that a format has of its own. */
export function wordsFor({ format }: CupView): FormatWords {
  const own = {
    knockout,
    swiss: { ...onPoints, ...swiss },
    round_robin: { ...onPoints, ...roundRobin },
  };
  return { ...knockout, ...own[format] };
}
