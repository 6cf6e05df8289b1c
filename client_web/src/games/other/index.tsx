/** Any other table game. Its name is the organiser's text, the same in both languages. */
import { texts } from "../../language";
import type { OtherRules } from "../../net/wire";
import type { Game } from "../game";

const t = texts({
  ties: ["Remis jest możliwy", "Draws are possible"],
  noTies: ["Bez remisów", "No draws"],
});

/** A star, which suits any game. */
function Emblem() {
  return (
    <svg class="emblem" viewBox="0 0 20 20" aria-hidden="true" style={{ background: "#f0dcb6" }}>
      <path fill="#b0431d" d="m10 3 2 5h5l-4 3 2 6-5-4-5 4 2-6-4-3h5z" />
    </svg>
  );
}

export function otherGame(name: string): Game<OtherRules> {
  return {
    id: `other:${name}`,
    words: { name, tagline: "" },
    defaults: { game: "other", name, ties: false, minutes: 15 },
    Emblem,
    // Only the console sets such a game up, so its fields are there.
    RulesForm: () => null,
    summary: ({ ties }) => (ties ? t.ties : t.noTies),
    loadRulesText: () => import("./rulesText"),
  };
}
