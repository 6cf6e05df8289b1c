import { Fit } from "../display/Fit";
import type { Tournament } from "../net/protocol";
import { heldCups } from "../tournament/steps";
import { t as words } from "../tournament/texts";
import { cupName } from "../tournament/wording";

const LONG_NOTICE = 120;

export function Notices({ tournament }: { tournament: Tournament }) {
  const { announcement } = tournament;
  const cups = heldCups(tournament);
  const resting = cups.filter(({ on_break }) => on_break).map(cupName);
  const which = resting.length < cups.length ? `: ${resting.join(", ")}` : "";
  const rest = resting.length ? words.onBreak + which : "";
  if (!announcement && !rest) return null;
  const long = announcement.length + rest.length > LONG_NOTICE;
  return (
    <div class={`hall-notices ${long ? "long" : ""}`} role="status">
      {rest && <Fit class="hall-break" text={rest} />}
      {announcement && <Fit class="hall-announcement" text={announcement} />}
    </div>
  );
}
