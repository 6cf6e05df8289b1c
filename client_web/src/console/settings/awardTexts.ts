import { texts } from "../../language";

export const t = texts({
  title: ["Nagrody", "Awards"],
  podiums: ["Podia w kategoriach", "Podiums for categories"],
  podiumsHint: [
    "Wszyscy grają w jednym pucharze, a każda kategoria ma w nim własne podium.",
    "Everybody plays in one cup, and each category has its own podium in it.",
  ],
  teams: ["Klasyfikacja drużynowa", "Team table"],
  none: ["Brak", "None"],
  group: ["Klasy", "Classes"],
  school: ["Szkoły", "Schools"],
  best: ["Ilu najlepszych z drużyny liczy się w pucharze", "How many of a team count in each cup"],
  teamsHint: [
    "Miejsca 1–8 dają 10, 8, 6, 5, 4, 3, 2 i 1 punkt, a dalsze po 1. Każdy zobaczy, kto z której drużyny punktował.",
    "Places 1–8 give 10, 8, 6, 5, 4, 3, 2 and 1 point, and any other 1. Everybody sees who scored for which team.",
  ],
});
