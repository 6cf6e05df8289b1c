import { texts } from "../../language";

export const t = texts({
  change: ["Zmień zgłoszenie", "Change my entry"],
  sharePhone: ["Dodaj lub usuń osobę", "Add or remove a person"],
  toBoard: ["Idź do planszy", "Go to your board"],
  awaitDraw: ["Jesteś na liście. Czekaj na losowanie par.", "You are in. Wait for the draw."],
  awaitStart: [
    "Jesteś na liście. Miej wtedy tę stronę otwartą: kto nie zgłosi się do partii, przegrywa walkowerem.",
    "You are in. Have this page open then: whoever misses their game loses by walkover.",
  ],
  missedMatch: ["Twój ostatni mecz przepadł walkowerem.", "You lost your last match by walkover."],
  playNow: [
    (name: string) => `Gra z Tobą teraz ${name}.`,
    (name: string) => `You play ${name} now.`,
  ],
  playAtTable: [
    (name: string, table: number) => `Gra z Tobą teraz ${name}, przy stole ${table}.`,
    (name: string, table: number) => `You play ${name} now, at table ${table}.`,
  ],
  awaitRound: [
    (name: string) => `Zagra z Tobą ${name}. Czekaj, aż sędzia rozpocznie rundę.`,
    (name: string) => `You will play ${name}. Wait for the judge to start the round.`,
  ],
  awaitFree: [
    (name: string) => `Zagra z Tobą ${name}. Czekaj na wezwanie.`,
    (name: string) => `You will play ${name}. Wait to be called.`,
  ],
  awaitTable: [
    (name: string) => `Zagra z Tobą ${name}. Czekaj na wezwanie do stołu.`,
    (name: string) => `You will play ${name}. Wait to be called to a table.`,
  ],
  awaitBreak: [
    (name: string) => `Po przerwie zagra z Tobą ${name}.`,
    (name: string) => `You will play ${name} after the break.`,
  ],
  awaitApproval: ["Twoje zgłoszenie czeka na przyjęcie.", "Your entry is waiting for approval."],
  checkInFirst: ["Przed losowaniem potwierdź obecność.", "Check in before the draw."],
  checkIn: ["Jestem!", "I'm here"],
  inNoCup: [
    "Nie grasz w żadnym pucharze. Jeśli chcesz dołączyć, daj znać organizatorowi.",
    "You are in no cup. To join one, tell the organiser.",
  ],
  age: ["Ile masz lat? (nieobowiązkowe)", "How old are you? (optional)"],
  ageHint: [
    (game: string) => `${game}: zaczyna młodsza osoba. Wiek widzą tylko sędziowie.`,
    (game: string) => `In ${game} the younger player starts. Only the judges see your age.`,
  ],
  goToTable: [
    (cup: string, n: number) => `${cup}: idź do stołu ${n}`,
    (cup: string, n: number) => `${cup}: go to table ${n}`,
  ],
  outOf: [
    (cup: string) => `Puchar „${cup}” już za Tobą.`,
    (cup: string) => `You are out of the cup “${cup}”.`,
  ],
  stillToPlay: [
    (cups: string) => `Grasz dalej! Przed Tobą: ${cups}.`,
    (cups: string) => `You play on! Still to come: ${cups}.`,
  ],
  placed: [
    (place: string, shared: boolean) => `Zajmujesz ${place} miejsce${shared ? " ex aequo" : ""}.`,
    (place: string, shared: boolean) => `You came ${shared ? "joint " : ""}${place}.`,
  ],
  inCategory: [
    (name: string, place: string) => `W kategorii „${name}” masz ${place} miejsce!`,
    (name: string, place: string) => `You came ${place} in “${name}”!`,
  ],
  thanks: ["Dziękujemy za grę!", "Thanks for playing!"],
  ranked: [
    (place: number): string =>
      place === 1 ? "Tytuł Mistrza gry jest Twój!" : `Zajmujesz ${"I".repeat(place)} miejsce!`,
    (place: number) =>
      ["You are the Champion!", "You came second!", "You came third!"][place - 1] ?? "",
  ],
});
