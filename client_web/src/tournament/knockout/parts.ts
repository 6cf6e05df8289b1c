/** A bracket cut into parts, each of which fits one screen or one sheet. */

import type { CupView, MatchView } from "../../net/wire";
import { chunks } from "../../ui/layout/chunks";
import { roundsOf } from "../model/matches";
import { terms } from "../model/terms";
import { type Arrangement, arrange, feedersOf, rootsOf } from "./layout";
import { t } from "./texts";

export interface Space {
  rows: number;
  columns: number;
}

export interface Part extends Arrangement {
  /** Empty when the part is the whole bracket. */
  label: string;
}

function fits({ height, rounds }: Arrangement, space: Space): boolean {
  return height <= space.rows && rounds.length <= space.columns;
}

/** Packs neighbouring subtrees into parts that come out about equally full. */
function pack(
  cup: CupView,
  remaining: Set<MatchView>,
  tops: MatchView[],
  space: Space,
): Arrangement[] {
  const { height } = arrange(cup, remaining, tops);
  const rows = Math.ceil(height / Math.ceil(height / space.rows));
  const groups: MatchView[][] = [];
  for (const top of tops) {
    const last = groups.at(-1);
    if (last && fits(arrange(cup, remaining, [...last, top]), { ...space, rows })) last.push(top);
    else groups.push([top]);
  }
  return groups.map((group) => arrange(cup, remaining, group));
}

/**
 * Cuts the largest subtrees that fit out of `remaining`, early rounds first, until none is left.
 */
function cutBranch(
  cup: CupView,
  remaining: Set<MatchView>,
  root: MatchView,
  space: Space,
): Arrangement[] {
  function largest(match: MatchView): MatchView[] {
    if (!remaining.has(match)) return [];
    if (fits(arrange(cup, remaining, [match]), space)) return [match];
    return feedersOf(cup, match).flatMap(largest);
  }
  const parts: Arrangement[] = [];
  while (remaining.has(root)) {
    for (const part of pack(cup, remaining, largest(root), space)) {
      parts.push(part);
      for (const match of part.rows.keys()) remaining.delete(match);
    }
  }
  return parts;
}

/** Every match from round `from` on is in exactly one part. */
export function partsOf(cup: CupView, space: Space, from = 0): Part[] {
  const remaining = new Set(cup.matches.filter(({ round }) => round >= from));
  const finals = [...remaining].filter(({ stage }) => stage === "final");
  const roots = rootsOf(cup, finals);
  const whole = arrange(cup, remaining, roots, finals);
  if (fits(whole, space)) return [{ ...whole, label: "" }];

  const knockout = arrange(cup, remaining, roots);
  const branches = fits(knockout, space)
    ? [{ ...knockout, label: "" }].filter(({ height }) => height > 0)
    : roots.flatMap((root, n) =>
        cutBranch(cup, remaining, root, space).map((part) => ({
          ...part,
          label: t.branch("ABC".charAt(n)),
        })),
      );
  const endings = chunks(finals, 3 * space.columns).map((some) =>
    arrange(cup, remaining, [], some),
  );
  return [...branches, ...endings.map((part) => ({ ...part, label: terms.final }))];
}

/**
 * The parts worth showing now. Finished rounds stay only while everything fits one part, and parts
 * with no known player are left out.
 */
export function currentParts(cup: CupView, space: Space): Part[] {
  const open = roundsOf(cup.matches.filter(({ status }) => status !== "finished"));
  const rounds = roundsOf(cup.matches);
  const current = open[0] ?? rounds.at(-1) ?? 0;
  for (const round of rounds.filter((each) => each < current)) {
    const parts = partsOf(cup, space, round);
    if (parts.length === 1) return parts;
  }
  return partsOf(cup, space, current).filter(({ rows }) =>
    [...rows.keys()].some(({ sides }) => sides.some(({ entry }) => entry !== null)),
  );
}
