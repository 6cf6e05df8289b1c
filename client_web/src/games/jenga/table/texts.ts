import { englishCount, polishCount, texts } from "../../../language";

export const t = texts({
  tower: [
    "Wieża w 3D. Następny przycisk włącza widok tekstowy.",
    "The tower in 3D. The next button gives a text view.",
  ],
  asText: ["Widok tekstowy", "Text view"],
  asPicture: ["Widok 3D", "3D view"],
  textHint: [
    "Naciśnij klocek, by sprawdzić, czy jest luźny.",
    "Press a block to feel if it is loose.",
  ],
  noPicture: [
    "Nie udało się pokazać wieży w 3D. Tutaj gra się tak samo.",
    "The tower could not be shown in 3D. It plays the same here.",
  ],
  tap: [
    "Dotknij klocka, by sprawdzić, czy jest luźny. Przeciągnij, by obejść wieżę.",
    "Tap a block to feel if it is loose. Drag to walk round the tower.",
  ],
  swipe: [
    "Przeciągnij zaznaczony klocek wzdłuż strzałki. Powoli! Ciasny? Dotknij innego.",
    "Swipe the marked block along its arrow. Slowly! Too tight? Tap another.",
  ],
  aim: ["Wskaż miejsce na szczycie i naciśnij „Połóż”.", "Pick a place on top and press “Lay it”."],
  pick: ["Znajdź luźny klocek.", "Find a loose block."],
  pullOrTry: ["Wysuń go albo sprawdź inny.", "Slide it out, or try another."],
  goOn: ["Wysuwaj dalej albo wsuń z powrotem.", "Keep going, or push it back."],
  mustFinish: ["Klocek jest wybrany: wyjmij go.", "It is chosen: take it out."],
  needsForce: ["Nie idzie? Włącz „Mocno”.", "Will not move? Switch on “Firmly”."],
  layIt: ["Połóż klocek na szczycie.", "Lay the block on top."],
  trying: ["sprawdzanie", "feeling it"],
  sliding: [(mm: number) => `przesuwanie o ${mm} mm`, (mm: number) => `sliding it ${mm} mm`],
  laying: ["Klocek idzie na szczyt", "Laying the block"],
  aimed: ["tutaj", "here"],
  pull: ["Wyciągnij", "Pull"],
  push: ["Wypchnij", "Push"],
  further: ["Dalej", "Further"],
  pushBack: ["Wsuń", "Push back"],
  firm: ["Mocno", "Firmly"],
  place: ["Połóż", "Lay it"],
  places: [
    ["Lewo", "Środek", "Prawo"],
    ["Left", "Middle", "Right"],
  ],
  offset: ["Przesuń", "Shift"],
  angle: ["Obróć", "Turn"],
  gentle: ["ostrożnie", "gently"],
  brisk: ["szybko", "briskly"],
  yank: ["szarpnięcie!", "a yank!"],
  pastHalf: ["to już wybór klocka", "this chooses the block"],
  left: ["Obejdź w lewo", "Walk left"],
  right: ["Obejdź w prawo", "Walk right"],
  up: ["Spójrz wyżej", "Look higher"],
  down: ["Spójrz niżej", "Look lower"],
  closer: ["Przybliż", "Zoom in"],
  farther: ["Oddal", "Zoom out"],
  takeKeys: [
    "Strzałki: wybierz\nEnter: sprawdź\nShift+↓: wyciągnij\nShift+↑: wypchnij\nBackspace: wsuń\nF: mocno",
    "Arrows: pick\nEnter: try\nShift+↓: pull\nShift+↑: push\nBackspace: push back\nF: firmly",
  ],
  placeKeys: [
    "←→: miejsce\n↑↓: przesuń\nShift+←→: obróć\nEnter: połóż",
    "←→: place\n↑↓: shift\nShift+←→: turn\nEnter: lay it",
  ],
  viewKeys: ["A D W S + −: widok", "A D W S + −: view"],
  block: ["klocek", "block"],
  gap: ["pusto", "empty"],
  tooHigh: ["za wysoko", "too high"],
  warning: [
    (seconds: number) =>
      `Czas minął. Masz ${polishCount(seconds, "sekundę", "sekundy", "sekund")} na wybór klocka.`,
    (seconds: number) =>
      `Time is up. You have ${englishCount(seconds, "second")} to choose a block.`,
  ],
  hurry: ["Czas minął. Wybierz klocek teraz!", "Time is up. Choose a block now!"],
  warned: [
    (name: string) => `Ostrzeżenie: ${name} musi teraz wybrać klocek.`,
    (name: string) => `Warning: ${name} must choose a block now.`,
  ],
});
