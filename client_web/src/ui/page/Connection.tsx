import { clockRuns } from "../../net/clock";
import { cannotStore, status } from "../../net/connection";
import { refusals } from "../../net/refusals";
import { undelivered } from "../../net/requests";
import { common } from "../texts";

function offlineText(gameWaits?: boolean): string {
  const atStake = [
    undelivered().length > 0 && common.undelivered,
    clockRuns.value && !gameWaits && common.clockRuns,
  ].filter(Boolean);
  if (cannotStore.value) return [refusals.storage_unavailable, ...atStake].join(" ");
  return `${common.offline} ${atStake.join(" ") || `${common.checkWifi} ${common.reconnecting}`}`;
}

/** A quiet dot while all is well. Offline it is a banner, which says what is at stake. */
export function Connection({ gameWaits }: { gameWaits?: boolean }) {
  return (
    <p class={`connection ${status.value}`} role="status">
      <span>{status.value === "offline" ? offlineText(gameWaits) : common[status.value]}</span>
    </p>
  );
}
