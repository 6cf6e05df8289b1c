import { texts } from "../../language";

export const t = texts({
  watch: ["Zobacz turniej pokazowy", "Watch a sample tournament"],
  name: ["Turniej pokazowy (gra komputer)", "Sample (the computer plays)"],
  players: [
    "Żubr Ryś Bóbr Sowa Wilk Jeż Łoś Wydra Bocian Lis Sarna Borsuk Żuraw Kuna Zając Orzeł Foka Wiewiórka",
    "Bison Lynx Beaver Owl Wolf Hedgehog Elk Otter Stork Fox Deer Badger Crane Marten Hare Eagle Seal Squirrel",
  ],
  isSample: ["To tylko pokaz.", "This is only a sample."],
  lookRound: [
    "Losowania zaczynają się same, a za wszystkich gra komputer. Śmiało, niczego tu nie zepsujesz.",
    "The draws start by themselves, and the computer plays for everybody. Try anything: you can spoil nothing here.",
  ],
  onHallScreen: ["Oglądaj jak na sali", "Watch as the hall would"],
  delete: ["Usuń pokaz", "Delete the sample"],
  deleteHint: [
    "Zniknie ten turniej i wszystko, co do niego dopisano. Pozostałe turnieje zostają.",
    "This tournament goes, with all that was added to it. Other tournaments stay.",
  ],
});
