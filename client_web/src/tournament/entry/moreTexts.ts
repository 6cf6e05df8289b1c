/** The texts of the parts that are loaded on demand. */
import { texts } from "../../language";

export const t = texts({
  isThisYou: ["Czy to Ty?", "Is this you?"],
  nameInUse: [
    (name: string) => `W turnieju jest już ktoś, kto nazywa się ${name}.`,
    (name: string) => `Somebody called ${name} is in the tournament already.`,
  ],
  itIsMe: ["Tak, to ja", "Yes, that's me"],
  itIsNotMe: ["Nie, tylko tak samo się nazywam", "No, I just have the same name"],
  needCard: ["Wpisz kod ze swojej karty", "Type your card's code"],
  whereIsCard: [
    "Jest na karcie od organizatora albo pod „Moja karta” na Twoim poprzednim telefonie.",
    "It is on the card from the organiser, or under “My card” on the phone that you used before.",
  ],
  noCard: [
    "Nie masz kodu? Podejdź do sędziego. Pokaże Ci Twoją kartę.",
    "No code? Ask a judge, who will show you your card.",
  ],
  saved: ["Zapisano zmiany.", "Your changes are saved."],
  nameIsFixed: [
    "Imię i klasę może zmienić tylko sędzia, bo są na liście organizatora albo w wylosowanych parach.",
    "Only a judge can change your name or class, as they are on the organiser's list or in a draw.",
  ],
  changesClosed: [
    "Zapisy są zamknięte, więc imię i gry może zmienić tylko sędzia.",
    "Entries are closed, so only a judge can change your name or your games.",
  ],
  ageIsListed: [
    "Twój wiek jest na liście organizatora. Może go poprawić sędzia.",
    "Your age is on the organiser's list. A judge can correct it.",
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
  sharingHint: [
    "Jeden telefon może służyć kilku osobom, na przykład rodzeństwu. Zadzwoni na mecz każdej z nich.",
    "One phone can serve several people, such as a brother and a sister. It rings for each one's match.",
  ],
  alsoHere: ["Też na tym telefonie", "Also on this phone"],
  enterAnew: ["Nowe zgłoszenie", "Make a new entry"],
  understood: ["Rozumiem", "OK"],
});

/** Why an entry has left a phone, and what to do about it. */
export const losses = texts({
  moved: [
    [
      "Twojej karty użyto na innym telefonie.",
      "Wezwania na mecze trafiają teraz tam. Chcesz grać tutaj? Wpisz kod z karty jeszcze raz. Jeśli to nie Ty, podejdź do sędziego.",
    ],
    [
      "your card was used on another phone.",
      "Calls to your matches now go there. To play here, type your card's code again. If it was not you, tell a judge.",
    ],
  ],
  replaced: [
    ["sędzia wydał Ci nową kartę.", "Aby grać na tym telefonie, wpisz kod z nowej karty."],
    ["a judge has issued you a new card.", "To play on this phone, type the new card's code."],
  ],
  removed: [
    ["sędzia usunął Twoje zgłoszenie.", "Jeśli to pomyłka, podejdź do sędziego."],
    ["a judge has removed your entry.", "If that is a mistake, tell a judge."],
  ],
  gone: [
    ["nie grasz już na tym telefonie.", "Aby wrócić, wpisz kod z karty."],
    ["you no longer play on this phone.", "To come back, type your card's code."],
  ],
});
