import type { TournamentView } from "../net/wire";
import { Icon } from "../ui/Icon";
import { cupName } from "./model/names";
import { terms } from "./model/terms";

/** The judges' announcement, and any break. */
export function Banner({ tournament }: { tournament: TournamentView | undefined }) {
  const cupsOnBreak = tournament?.cups.filter(({ on_break }) => on_break) ?? [];
  const lines = [
    cupsOnBreak.length > 0 && `${terms.onBreak}: ${cupsOnBreak.map(cupName).join(", ")}`,
    tournament?.announcement,
  ];
  if (!lines.some(Boolean)) return null;
  return (
    <p class="banner" role="alert">
      <Icon name="megaphone" /> <span>{lines.filter(Boolean).join(" · ")}</span>
    </p>
  );
}
