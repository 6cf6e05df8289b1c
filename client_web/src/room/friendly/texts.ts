import { texts } from "../../language";

export const t = texts({
  organiser: ["Organizator", "Organiser"],
  hide: ["Ukryj", "Hide"],
  end: ["Zakończ partię", "End the game"],
  endHint: [
    "Nikt nie wygra, a grający dowiedzą się, że partię zakończył organizator. Tego nie można cofnąć.",
    "Nobody wins, and the players are told that the organiser ended it. This cannot be undone.",
  ],
});
