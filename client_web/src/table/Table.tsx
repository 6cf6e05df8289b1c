import { useEffect, useState } from "preact/hooks";
import { gameNamed } from "../games";
import { status } from "../net/connection";
import { send } from "../net/requests";
import type { TournamentView } from "../net/wire";
import { terms } from "../tournament/model/terms";
import { useWakeLock } from "../ui/browser/wakeLock";
import { showRefusal } from "../ui/messages/toasts";
import { useTitle } from "../ui/page/useTitle";
import { roomAt } from "./calls";
import { Idle } from "./Idle";
import { Sitting } from "./Sitting";

/** A table's day: one pair after another, and the waits between them. */
export function Table({ tournament, table }: { tournament: TournamentView; table: number }) {
  const { games = [], online } = tournament.devices.find((each) => each.table === table) ?? {};
  const called = roomAt(tournament, table);
  // It lags behind the tournament, until the last pair have read how their game ended.
  const [shown, show] = useState(called);
  useEffect(() => {
    if (!shown) show(called);
  }, [shown, called]);

  const mustReport = !online && status.value === "online";
  useEffect(() => {
    if (mustReport) send(tournament.id, { type: "report_in" }).catch(showRefusal);
  }, [mustReport, tournament.id]);
  useEffect(() => {
    // A board that fails to load now is fetched again when it is shown.
    for (const game of games)
      gameNamed(game)
        .online?.preload?.()
        .catch(() => {});
  }, [games.join()]);
  useWakeLock(true);
  useTitle(terms.table(table));

  if (!shown) return <Idle {...{ tournament, table, games }} />;
  return (
    <Sitting
      key={shown}
      id={shown}
      {...{ tournament, table }}
      gone={shown !== called}
      onDone={() => show(shown === called ? undefined : called)}
    />
  );
}
