import type { TournamentView } from "../../net/wire";
import { existingCups } from "../../tournament/model/cups";
import { cupName } from "../../tournament/model/names";
import { terms } from "../../tournament/model/terms";
import { FitText } from "../../ui/layout/FitText";

const LONG_NOTICE = 120;

export function Notices({ tournament }: { tournament: TournamentView }) {
  const { announcement } = tournament;
  const cups = existingCups(tournament);
  const cupsOnBreak = cups.filter(({ on_break }) => on_break).map(cupName);
  const which = cupsOnBreak.length < cups.length ? `: ${cupsOnBreak.join(", ")}` : "";
  const breakText = cupsOnBreak.length ? terms.onBreak + which : "";
  if (!announcement && !breakText) return null;
  const long = announcement.length + breakText.length > LONG_NOTICE;
  return (
    <div class={`hall-notices ${long ? "long" : ""}`} role="status">
      {breakText && <FitText class="hall-break" text={breakText} />}
      {announcement && <FitText class="hall-announcement" text={announcement} />}
    </div>
  );
}
