import { useMemo } from "preact/hooks";
import { checkLot } from "../../check/lot/checkLot";
import { labels } from "../../check/report/CheckButton";
import { CheckDetails } from "../../check/report/CheckDetails";
import { Verdict } from "../../check/report/Verdict";
import { seenOfLot } from "../../check/seeds/commitments";
import { t } from "../../check/texts";
import type { Lot, TournamentView } from "../../net/wire";
import { Dialog } from "../../ui/controls/Dialog";
import { placeName } from "../model/names";
import { terms } from "../model/terms";

/** A longer list starts folded, so that it does not bury what is below it. */
const MOST_UNFOLDED = 12;

interface Props {
  tournament: TournamentView;
  line: number;
  lot: Lot;
  onClose(): void;
}

/** The dialog that draws a lot of the record again in this browser. */
export function LotCheck({ tournament, line, lot, onClose }: Props) {
  const seen = seenOfLot(tournament, line);
  const { findings, order, pairs } = useMemo(
    () => checkLot(tournament, line, lot, seen),
    [tournament, line, lot, seen],
  );
  const recordUrl = `/api/tournaments/${tournament.id}/record`;
  const unfolded = order.length <= MOST_UNFOLDED;
  return (
    <Dialog title={labels.lot} onClose={onClose}>
      <Verdict recordUrl={recordUrl} findings={findings} />
      {order.length > 0 && (
        <details class="check-list" open={unfolded}>
          <summary>{t.order}</summary>
          <ol>
            {order.map((side, n) => (
              <li key={side.place}>
                <span>{n + 1}.</span> {placeName(tournament, side)}
              </li>
            ))}
          </ol>
        </details>
      )}
      {pairs.length > 0 && (
        <details class="check-list" open={unfolded}>
          <summary>{t.pairs}</summary>
          <ol>
            {pairs.map(([match, pair]) => (
              <li key={match}>
                <span>{terms.match(match + 1)}</span>{" "}
                {pair.map((side) => placeName(tournament, side)).join(" – ")}
              </li>
            ))}
          </ol>
        </details>
      )}
      <CheckDetails
        recordUrl={recordUrl}
        values={[
          [t.sealSeen, seen?.seal],
          [t.seal, seen?.seal === lot.commitment ? "" : lot.commitment],
          [t.seed, lot.seed],
          [t.phrase, lot.phrase],
        ]}
      >
        <p>{t.howLot}</p>
      </CheckDetails>
    </Dialog>
  );
}
