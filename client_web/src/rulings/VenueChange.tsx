import { gameId, gameOf, playsOnline } from "../games";
import type { MatchProps } from "../tournament/model/matches";
import { pairName } from "../tournament/model/names";
import { RulingButton } from "./RulingButton";
import { t } from "./texts";
import { usePreview } from "./usePreview";

/** Moves a match away from the venue that it is called to, or would be called to. */
export function VenueChange({ tournament, cup, match }: MatchProps) {
  const preview = usePreview(
    tournament,
    cup,
    match.status === "pending" ? { type: "preview_call", cup: cup.id, match: match.id } : null,
  );
  const hasWood = Boolean(tournament.tables[gameId(cup.rules)]);
  const asRoom = match.device && !hasWood ? "table" : "online";
  const now = match.room ? asRoom : match.table ? "table" : preview?.venue;
  if (!now || !(match.room || playsOnline(gameOf(cup.rules)))) return null;
  const venue = now === "table" ? "online" : "table";
  return (
    <RulingButton
      stream={tournament.id}
      subject={pairName(tournament, cup, match)}
      action={venue === "online" ? t.moveOnline : t.moveToTable}
      reason="technical"
      command={{ type: "set_venue", cup: cup.id, match: match.id, venue }}
    >
      <p>{t.venueHint}</p>
    </RulingButton>
  );
}
