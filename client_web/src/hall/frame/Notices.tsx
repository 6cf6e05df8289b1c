import type { TournamentView } from "../../net/wire";
import { cupsOnBreak, existingCups } from "../../tournament/model/cups";
import { cupName } from "../../tournament/model/names";
import { terms } from "../../tournament/model/terms";
import { FitText } from "../../ui/layout/FitText";

const LONG_NOTICE = 120;

interface Props {
  tournament: TournamentView;
  /** A podium is on show, and keeps the screen to itself. */
  celebrating: boolean;
}

export function Notices({ tournament, celebrating }: Props) {
  const { announcement } = tournament;
  const cups = existingCups(tournament);
  const waiting = celebrating ? [] : cupsOnBreak(tournament).map(cupName);
  const which = waiting.length < cups.length ? `: ${waiting.join(", ")}` : "";
  const breakText = waiting.length ? terms.onBreak + which : "";
  if (!announcement && !breakText) return null;
  const long = announcement.length + breakText.length > LONG_NOTICE;
  return (
    <div class={`hall-notices ${long ? "long" : ""}`} role="status">
      {breakText && <FitText class="hall-break" text={breakText} />}
      {announcement && <FitText class="hall-announcement" text={announcement} />}
    </div>
  );
}
