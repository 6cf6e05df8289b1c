import { texts } from "../../language";

export const t = texts({
  entries: ["Zapisy", "Entries"],
  entriesOpen: ["Zapisy są otwarte", "People can enter themselves"],
  approval: ["Zgłoszenia wymagają przyjęcia", "Entries need my approval"],
  approvalHint: [
    "Do tego czasu imię nie pojawia się publicznie.",
    "Until then the name is not shown in public.",
  ],
  showGroups: ["Pokazuj klasy na publicznych ekranach", "Show classes on public screens"],
  showGroupsHint: ["„Anna Nowak, 4a” zamiast „Anna Nowak”.", "“Anna Nowak, 4a” for “Anna Nowak”."],
  newName: ["Nowa nazwa turnieju", "A new name for the tournament"],
  change: ["Zmień", "Change"],
  newCup: ["Nowy puchar", "New cup"],
  addCup: ["Dodaj puchar albo kategorię", "Add a cup or a category"],
  categoryTaken: [
    "Taki puchar już jest. Wpisz kategorię, która odróżni jeden od drugiego.",
    "There is such a cup already. Type a category that tells the two apart.",
  ],
  sharedTables: [
    "Puchary tej gry mają wspólne stoły, więc ta zmiana obejmie też pozostałe.",
    "This game's cups share their tables, so this changes the others too.",
  ],
  divisionHint: [
    (games: string) =>
      `${games}: te kategorie zastąpią obecne, a zapisane osoby trafią do właściwych pucharów.`,
    (games: string) =>
      `${games}: these categories replace the present ones, and everybody is sorted into them.`,
  ],
  remove: ["Usuń", "Remove"],
  removeCup: ["Usuń puchar", "Remove the cup"],
  removeCupHint: [
    "Puchar zniknie ze wszystkich ekranów i wydruków. Tego nie da się cofnąć.",
    "The cup leaves every screen and printout. This cannot be undone.",
  ],
  emptyCup: ["Nikt nie jest do niego zapisany.", "Nobody has entered it."],
  losingCup: [
    (n: number) => `Zapisane osoby: ${n}. Zostaną na liście, a ich karty nadal będą działać.`,
    (n: number) => `People entered: ${n}. They stay on the list, and their cards keep working.`,
  ],
  leftWithoutCup: [
    (n: number) => `Osoby, które zostaną bez pucharu: ${n}. Inny wybierzesz im w zakładce Osoby.`,
    (n: number) => `Left with no cup: ${n}. You can choose another for them under People.`,
  ],
  losingJudge: [
    (name: string) => `${name} straci dostęp do panelu tej gry.`,
    (name: string) => `${name} loses this game's console.`,
  ],
  referees: ["Telefon przy wieży", "A phone at the tower"],
  refereesHint: [
    "Telefon, który otworzy ten link, może mierzyć czas i zgłaszać upadek wieży.",
    "A phone that opens this link can time the turns and record a fall.",
  ],
  deletion: ["Usunięcie danych", "Erasing the data"],
  deletionCounts: [
    (people: number, matches: number) => `Osoby: ${people}. Zakończone mecze: ${matches}.`,
    (people: number, matches: number) => `People: ${people}. Finished matches: ${matches}.`,
  ],
  saveCopy: ["Najpierw zapisz kopię", "Save a copy first"],
  judges: ["Sędziowie Główni", "Head judges"],
  youJudge: ["Sędziujesz Ty", "You are the judge"],
  invited: ["zaproszenie czeka", "invited"],
  invite: ["Zaproś", "Invite"],
  showInvitation: ["Zaproszenie", "Invitation"],
  invitationHint: [
    "Pokaż ten kod tylko zapraszanej osobie: kto go zeskanuje, ten sędziuje.",
    "Show this to the judge alone: whoever opens it can rule.",
  ],
  dismissJudge: ["Cofnij zaproszenie", "Revoke the invitation"],
  dismissReferees: ["Unieważnij link", "Revoke the link"],
  dismissJudgeHint: [
    "Zaproszenie przestanie działać, a ta osoba od razu straci dostęp do panelu tej gry. Jej decyzje pozostają w mocy.",
    "The invitation stops working, and they lose this game's console at once. Their rulings stand.",
  ],
  dismissRefereesHint: [
    "Ten link przestanie działać, także na telefonach, które już sędziują. Pojawi się nowy.",
    "This link stops working, also on phones that are refereeing now. A new one takes its place.",
  ],
});
