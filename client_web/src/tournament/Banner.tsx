import type { TournamentView } from "../net/wire";
import { Icon } from "../ui/Icon";
import { cupsOnBreak } from "./model/cups";
import { cupName } from "./model/names";
import { terms } from "./model/terms";

/** The judges' announcement, and any break. */
export function Banner({ tournament }: { tournament: TournamentView | undefined }) {
  const waiting = tournament ? cupsOnBreak(tournament) : [];
  const lines = [
    waiting.length > 0 && `${terms.onBreak}: ${waiting.map(cupName).join(", ")}`,
    tournament?.announcement,
  ];
  if (!lines.some(Boolean)) return null;
  return (
    <p class="banner" role="alert">
      <Icon name="megaphone" /> <span>{lines.filter(Boolean).join(" · ")}</span>
    </p>
  );
}
