import { texts } from "../../language";

export const t = texts({
  who: ["Kto", "Who"],
  lateEntry: ["Dopisz osobę", "Late entry"],
  forAwards: ["Od tych danych zależą podia i drużyny:", "Podiums and teams go by these:"],
  pairedLater: ["Parę dostanie w najbliższej rundzie.", "They will be paired in the next round."],
  admitted: [(name: string) => `Dopisano: ${name}`, (name: string) => `Entered: ${name}`],
  scanCard: [
    "To karta tej osoby. Aby grać na telefonie, trzeba ją zeskanować albo otworzyć link.",
    "This is their card. To play on a phone, they scan it or open its link.",
  ],
  newPerson: ["Nowa osoba", "Somebody new"],
  namesake: ["Inna osoba, która tak samo się nazywa", "Somebody else of the same name"],
  group: ["Klasa (nieobowiązkowo)", "Class (optional)"],
  playsIn: [(cup: string) => `Już gra: ${cup}`, (cup: string) => `Already plays in ${cup}`],
  inThisCup: [
    (name: string) => `${name} już jest w tym pucharze.`,
    (name: string) => `${name} is in this cup already.`,
  ],
});
