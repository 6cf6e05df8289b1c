import { texts } from "../../language";

export const t = texts({
  title: ["Partie dodatkowe", "Extra games"],
  counts: [
    (games: number, waiting: number) => `trwa: ${games}, czeka: ${waiting}`,
    (games: number, waiting: number) => `${games} under way, ${waiting} waiting`,
  ],
  hint: [
    "Kto ma telefon, zgłasza się sam. Tu zgłosisz pozostałych: dostaną stół, którego nie potrzebuje żaden puchar.",
    "Those with phones ask for themselves. Add the others here: they get a table that no cup needs.",
  ],
  who: ["Chce grać", "Wants to play"],
  choose: ["Wybierz osobę…", "Choose a person…"],
  waiting: ["Czekają:", "Waiting:"],
  stopWaiting: ["Nie czeka już", "No longer waits"],
  again: ["Koniec, grają dalej", "Finished, both go on"],
  end: ["Koniec", "Finished"],
  stop: ["Przerwij partię", "Stop the game"],
});
