import { englishCount, polishCount, texts } from "../../language";
import { ordinal, rankName } from "../../tournament/model/terms";

export const t = texts({
  noPodium: [
    "Dyplomy za podium pojawią się tutaj, gdy skończy się pierwszy puchar.",
    "The podium's diplomas will appear here once a cup has finished.",
  ],
  allOnPodium: [
    "Wszyscy stoją na podium, więc inne dyplomy nie są potrzebne.",
    "Everybody is on a podium, so no other diploma is needed.",
  ],
  stillPlaying: [
    "Turniej jeszcze trwa. Miejsce trafi na dyplom, gdy skończy się puchar, a drużyny dostaną dyplomy po ostatnim pucharze.",
    "Play is still going on. A place goes on a diploma once its cup has finished, and teams get theirs after the last cup.",
  ],
  which: ["Które dyplomy", "Which diplomas"],
  lowest: ["Wpisz miejsca", "Places to print"],
  diploma: ["Dyplom", "Diploma"],
  awardedTo: ["otrzymuje", "awarded to"],
  takingPart: ["Za udział", "For taking part"],
  place: [
    (rank: number) => rankName(rank, false),
    (rank: number) => `${["First", "Second", "Third"][rank - 1] ?? ordinal(rank)} place`,
  ],
  shared: [(place: string) => `${place} ex aequo`, (place: string) => `${place} (joint)`],
  deed: [
    (rank: number): string =>
      rank === 1
        ? "za zajęcie I miejsca"
        : rank && rank <= 3
          ? "za znakomitą grę"
          : "za wspólną grę",
    (rank: number) =>
      `for ${rank === 1 ? "winning" : rank && rank <= 3 ? "fine play" : "playing"} in the tournament`,
  ],
  category: [(name: string) => `kategoria: ${name}`, (name: string) => `category: ${name}`],
  schoolClass: [(name: string) => `Klasa ${name}`, (name: string) => `Class ${name}`],
  teamPoints: [
    (n: number) => polishCount(n, "punkt", "punkty", "punktów"),
    (n: number) => englishCount(n, "point"),
  ],
});

export const selections = texts({
  all: ["Wszystkie", "All"],
  podium: ["Tylko podium", "Podium only"],
  rest: ["Tylko poza podium", "All but the podium"],
});

export const lowestPlaces = texts({
  everyPlace: ["Wszystkie", "Every place"],
  upperHalf: ["Górną połowę", "The upper half"],
  noPlace: ["Tylko I–III", "Only 1st to 3rd"],
});
