import type { TournamentView } from "../../net/wire";
import type { CupMatch } from "../../tournament/model/matches";
import { chunks } from "../../ui/layout/chunks";
import { hasLongNames, pageLabel, type Scene } from "../frame/scene";
import { howManyFit, type Size } from "../frame/size";
import { t } from "../texts";
import { Calls } from "./Calls";

/** In em: the least size of a box that holds two names legibly; `wide` is for the longest names. */
const CALL = { width: 17, wide: 18.5, height: 4.6 };
const LARGEST_ZOOM = 1.7;
const FILL_SHARE = 0.85;
export function callScenes(
  tournament: TournamentView,
  calls: CupMatch[],
  { width, height }: Size,
): Scene[] {
  const boxWidth = hasLongNames(tournament) ? CALL.wide : CALL.width;
  const most = howManyFit(width, boxWidth);
  const perPage = most * howManyFit(height, CALL.height);
  const count = Math.min(calls.length, perPage);
  const zoomIn = (columns: number) =>
    Math.min(width / columns / boxWidth, height / Math.ceil(count / columns) / CALL.height);
  // Takes the number of columns that gives the largest boxes, so that a few calls fill the screen.
  const [columns = 1] = Array.from({ length: most }, (_, n) => n + 1).sort(
    (a, b) => zoomIn(b) - zoomIn(a),
  );
  const zoom = Math.min(LARGEST_ZOOM, Math.max(1, zoomIn(columns) * FILL_SHARE));
  return chunks(calls, perPage).map((some, n, pages) => ({
    kind: "calls",
    key: `calls ${n}`,
    title: t.calls,
    page: pageLabel(n, pages),
    body: <Calls tournament={tournament} calls={some} columns={columns} zoom={zoom} />,
  }));
}
