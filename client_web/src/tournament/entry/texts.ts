import { texts } from "../../language";

export const t = texts({
  enter: ["Zapisz się", "Enter"],
  save: ["Zapisz zmiany", "Save changes"],
  change: ["Zmień zgłoszenie", "Change my entry"],
  games: ["W co grasz?", "What will you play?"],
  tickOne: ["Zaznacz przynajmniej jedną grę.", "Tick at least one game."],
  nameIsFixed: [
    "Imię z listy organizatora może zmienić tylko sędzia.",
    "Only a judge can change a name on the organiser's list.",
  ],
  tooLate: [
    "Zapisy są zamknięte. Chcesz zagrać? Podejdź do sędziego.",
    "Entries are closed. To play, ask a judge.",
  ],
  withdraw: ["Wycofaj się", "Withdraw"],
  withdrawTitle: [
    (cup: string) => `${cup}: wycofać się z pucharu?`,
    (cup: string) => `Withdraw from ${cup}?`,
  ],
  withdrawWarning: [
    "Twoje pozostałe mecze zakończą się walkowerem. Tego nie można cofnąć.",
    "Your remaining matches become walkovers. This cannot be undone.",
  ],
  toBoard: ["Idź do planszy", "Go to your board"],
  awaitDraw: ["Jesteś na liście. Czekaj na losowanie par.", "You are in. Wait for the draw."],
  playNow: [
    (name: string) => `Gra z Tobą teraz ${name}.`,
    (name: string) => `You play ${name} now.`,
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
    "Nie grasz w żadnym pucharze. Jeśli chcesz dołączyć, podejdź do sędziego.",
    "You are in no cup. To join one, ask a judge.",
  ],
  age: ["Ile masz lat? (nieobowiązkowe)", "How old are you? (optional)"],
  giveAge: ["Zapisz", "Save"],
  ageHint: [
    (game: string) => `${game}: zaczyna młodsza osoba. Wiek widzą tylko sędziowie.`,
    (game: string) => `In ${game} the younger player starts. Only the judges see your age.`,
  ],
  haveCard: ["Mam kartę z kodem", "I have a card"],
  cardCode: ["Kod z karty", "The code on your card"],
  claim: ["To ja", "That's me"],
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
  cardMoved: [
    (name: string) => `${name}: Twojej karty użyto na innym telefonie.`,
    (name: string) => `${name}: your card was used on another phone.`,
  ],
  cardMovedHint: [
    "Wezwania na mecze trafiają teraz tam. Chcesz grać tutaj? Wpisz kod z karty jeszcze raz. Jeśli to nie Ty, podejdź do sędziego.",
    "Calls to your matches now go there. To play here, type your card's code again. If it was not you, tell a judge.",
  ],
  somebodyElse: ["Zapisz inną osobę", "Enter somebody else"],
  cardReplaced: [
    (name: string) => `${name}: sędzia wydał Ci nową kartę.`,
    (name: string) => `${name}: a judge has issued you a new card.`,
  ],
  cardReplacedHint: [
    "Aby grać na tym telefonie, wpisz kod z nowej karty.",
    "To play on this phone, type the new card's code.",
  ],
  ranked: [
    (place: number): string =>
      place === 1 ? "Tytuł Mistrza gry jest Twój!" : `Zajmujesz ${"I".repeat(place)} miejsce!`,
    (place: number) =>
      ["You are the Champion!", "You came second!", "You came third!"][place - 1] ?? "",
  ],
});
