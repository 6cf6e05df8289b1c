import type { Tournament } from "../../net/protocol";
import { existingCups } from "../../tournament/model/cups";
import { cupName } from "../../tournament/model/names";
import { terms } from "../../tournament/model/terms";
import { FitText } from "../../ui/layout/FitText";

const LONG_NOTICE = 120;

export function Notices({ tournament }: { tournament: Tournament }) {
  const { announcement } = tournament;
  const cups = existingCups(tournament);
  const resting = cups.filter(({ on_break }) => on_break).map(cupName);
  const which = resting.length < cups.length ? `: ${resting.join(", ")}` : "";
  const rest = resting.length ? terms.onBreak + which : "";
  if (!announcement && !rest) return null;
  const long = announcement.length + rest.length > LONG_NOTICE;
  return (
    <div class={`hall-notices ${long ? "long" : ""}`} role="status">
      {rest && <FitText class="hall-break" text={rest} />}
      {announcement && <FitText class="hall-announcement" text={announcement} />}
    </div>
  );
}
