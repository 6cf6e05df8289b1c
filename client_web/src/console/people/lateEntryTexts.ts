import { texts } from "../../language";

export const t = texts({
  who: ["Kto", "Who"],

  lateEntry: ["Dopisz osobę", "Late entry"],
  lateHint: [
    "Los wskaże jej parę spośród osób, które jeszcze nie grały.",
    "A lot picks their opponent among those who have not played yet.",
  ],
  admitted: [(name: string) => `Dopisano: ${name}`, (name: string) => `Entered: ${name}`],
  scanCard: [
    "To karta tej osoby. Aby grać na telefonie, trzeba ją teraz zeskanować.",
    "This is their card. To play on a phone, they scan it now.",
  ],
  newPerson: ["Nowa osoba", "Somebody new"],
  personName: ["Imię i nazwisko", "Name"],
});
