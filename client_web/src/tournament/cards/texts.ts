import { texts } from "../../language";

export const t = texts({
  haveCard: ["Mam kartę z kodem", "I have a card"],
  cardCode: ["Kod z karty", "The code on your card"],
  claim: ["To ja", "That's me"],
  ownCard: ["Moja karta", "My card"],
  keepCode: [
    "Zapisz ten kod albo zrób zrzut ekranu. Telefon może Cię zapomnieć, a z kodem wrócisz na każdym. Nie pokazuj go innym.",
    "Write this code down, or take a screenshot. A phone can forget you, and the code brings you back on any. Show it to nobody.",
  ],
  inGroup: [
    (name: string, group: string) => `${name}, ${group.replace(/^\d/, "kl. $&")}`,
    (name: string, group: string) => `${name}, ${group.replace(/^\d/, "class $&")}`,
  ],
  joinCode: ["Kod turnieju", "Tournament code"],
  hide: ["Mam, ukryj", "Got it, hide it"],
});
