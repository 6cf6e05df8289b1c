import { texts } from "../language";

export const t = texts({
  replay: ["Powtórka", "Replay"],
  controls: ["Sterowanie powtórką", "Replay controls"],
  scrubber: ["Miejsce w partii", "Place in the game"],
  first: ["Na początek", "To the start"],
  back: ["Krok wstecz", "One step back"],
  next: ["Krok naprzód", "One step forward"],
  last: ["Na koniec", "To the end"],
  play: ["Odtwarzaj", "Play"],
  pause: ["Zatrzymaj", "Pause"],
  speed: [(times: number) => `Tempo: ${times}×`, (times: number) => `Speed: ${times}×`],
  start: ["Początek partii", "The start of the game"],
  stepOf: [
    (step: number, steps: number) => `Krok ${step} z ${steps}`,
    (step: number, steps: number) => `Step ${step} of ${steps}`,
  ],
  keys: [
    "Klawisze: ← → krok, Home i End początek i koniec, spacja odtwarza.",
    "Keys: ← → to step, Home and End to jump, space to play.",
  ],
  noPlays: ["W tej partii nie padł żaden ruch.", "No move was made in this game."],
  voided: ["Sędzia unieważnił tę partię.", "A judge voided this game."],
  correctedToTie: ["Sędzia zmienił wynik na remis.", "A judge corrected the result to a draw."],
  corrected: [
    (name: string) => `Sędzia zmienił wynik: mecz wygrywa ${name}.`,
    (name: string) => `A judge corrected the result: ${name} wins the match.`,
  ],
  toLive: ["Oglądaj na żywo", "Back to live"],
  flip: ["Obróć", "Flip"],
  share: ["Udostępnij", "Share"],
  shareTitle: ["Link do tego miejsca w partii", "A link to this point in the game"],
  download: [(format: string) => `Pobierz ${format}`, (format: string) => `Download ${format}`],
  fetching: ["Wczytywanie ruchów…", "Loading the moves…"],
  review: ["Analiza partii", "Review"],
  reviewing: ["Trwa analiza. Jeszcze chwila…", "The review is being worked out…"],
  coming: ["Za chwilę", "Coming next"],
  played: ["zagrany ruch", "the move played"],
  better: ["lepszy ruch", "the better move"],
  chart: [
    (top: string, bottom: string) =>
      `Wykres szans na wygraną. Linia u góry: prowadzi ${top}. Na dole: prowadzi ${bottom}.`,
    (top: string, bottom: string) =>
      `A chart of the chance of winning. The line is high when ${top} leads, and low when ${bottom} does.`,
  ],
});
