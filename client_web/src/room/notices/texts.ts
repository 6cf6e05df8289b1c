import { texts } from "../../language";

export const t = texts({
  ok: ["Jasne", "OK"],
  offers: [
    (name: string) => `${name} proponuje remis.`,
    (name: string) => `${name} offers a draw.`,
  ],
  accept: ["Zgoda", "Accept"],
  decline: ["Gram dalej", "Play on"],
  declined: [
    (name: string) => `${name} nie chce remisu. Gracie dalej.`,
    (name: string) => `${name} does not want a draw. Play on.`,
  ],
  unseated: [
    "Twojej karty użyto na innym telefonie. Tutaj tylko oglądasz. Jeśli to nie Ty, zawołaj sędziego.",
    "Your card was used on another phone. Here you only watch. If that was not you, tell the judge.",
  ],
  atTable: [
    (table: number) => `Tę partię grasz przy stole ${table}. Idź tam.`,
    (table: number) => `You play this game at table ${table}. Go there.`,
  ],
  botWaits: ["Bot na Ciebie poczeka.", "The bot will wait for you."],
  meanwhile: ["Gdy nie było połączenia:", "While you were offline:"],
  playedForYou: [
    (times: number) => `Czas minął, więc serwer zagrał za Ciebie (${times}×).`,
    (times: number) => `Time ran out, so the server played for you (${times}×).`,
  ],
  moveLost: [
    "Twój ruch dotarł za późno i się nie liczy.",
    "Your move arrived too late, and does not count.",
  ],
  moveInPause: [
    "Gra była wstrzymana, więc Twój ruch się nie liczy.",
    "The game was paused, so your move does not count.",
  ],
});
