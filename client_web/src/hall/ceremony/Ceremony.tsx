import { useState } from "preact/hooks";
import { gameOf } from "../../games";
import type { TournamentView } from "../../net/wire";
import { cupName, placeName } from "../../tournament/model/names";
import { roundName } from "../../tournament/model/roundName";
import { terms } from "../../tournament/model/terms";
import { useTimeout } from "../../ui/hooks/useTimeout";
import { FitText } from "../../ui/layout/FitText";
import { howManyFit, type Size } from "../frame/size";
import type { Slip } from "../frame/slip";
import { t } from "../texts";
import type { Draw } from "./useDraws";

const OPENING_MS = 4000;
/**
 * All pairs share this time, so a larger field goes faster, and a ceremony stays under a minute.
 */
const ALL_PAIRS_MS = 30_000;
const SLOWEST_PAIR_MS = 3000;
const ALL_PAGES_MS = 21_000;
const SLOWEST_PAGE_MS = 3500;
const MOST_PAIRS = 72;
/** In em: the least slip that holds the longest names, and the height kept for the spotlight. */
const SLIP = { width: 16.5, height: 4.4 };
const SPOTLIGHT = 8;

interface Props {
  tournament: TournamentView;
  draw: Draw;
}

interface Pacing {
  size: Size;
  paused: boolean;
  onEnd(): void;
}

/** Reveals a draw's pairs one by one. */
export function Ceremony({ tournament, draw, size, paused, onEnd }: Props & Pacing) {
  const [count, setCount] = useState(0);
  const total = Math.min(draw.slips.length, MOST_PAIRS);
  const pace = Math.min(SLOWEST_PAIR_MS, ALL_PAIRS_MS / total);
  const columns = howManyFit(size.width, SLIP.width);
  const rows = Math.min(
    Math.ceil(total / columns),
    howManyFit(size.height - SPOTLIGHT, SLIP.height),
  );
  const perPage = columns * rows;
  const pagePause = Math.min(SLOWEST_PAGE_MS, ALL_PAGES_MS / Math.ceil(total / perPage));
  const pageFull = count % perPage === 0 || count === total;
  const ms = count === 0 ? OPENING_MS : pace + (pageFull ? pagePause : 0);
  useTimeout(ms, `${count} ${paused}`, () => {
    if (paused) return;
    if (count < total) setCount(count + 1);
    else onEnd();
  });

  const newest = draw.slips[count - 1];
  if (!newest) return <Opening draw={draw} />;
  const page = draw.slips.slice(count - 1 - ((count - 1) % perPage), count);
  const unshown = draw.slips.length - total;
  const progress =
    count === total && unshown ? t.morePairs(unshown) : `${count} / ${draw.slips.length}`;
  const key = (slip: Slip) => slip.sides.map(({ place }) => place).join();
  return (
    <div
      class="hall-ceremony"
      style={{ "--pace": `${pace}ms`, "--rows": rows, "--columns": columns }}
    >
      <header>
        <FitText text={draw.phrase && `${t.phrase}: ${t.quoted(draw.phrase)}`} />
        <b>{progress}</b>
      </header>
      <div key={count} class="hall-spotlight" aria-hidden="true">
        <SlipBody tournament={tournament} draw={draw} slip={newest} />
      </div>
      <ol>
        {page.map((slip) => (
          <li key={key(slip)}>
            <SlipBody tournament={tournament} draw={draw} slip={slip} />
          </li>
        ))}
      </ol>
    </div>
  );
}

function Opening({ draw: { cup, phrase } }: { draw: Draw }) {
  const { Emblem } = gameOf(cup.rules);
  return (
    <div class="hall-opening">
      <Emblem />
      {phrase && <p>{t.phrase}</p>}
      <FitText text={phrase ? t.quoted(phrase) : cupName(cup)} />
    </div>
  );
}

function SlipBody({
  tournament,
  draw,
  slip: { round, match, sides, label },
}: Props & { slip: Slip }) {
  const pair = match !== null && `${roundName(draw.cup, round)} · ${terms.match(match + 1)}`;
  const byes = sides.filter(({ bye }) => bye).length;
  return (
    <>
      <small>
        {pair || label} {byes > 0 && <em>{t.byes(byes)}</em>}
      </small>
      {sides.map((side) => (
        <p key={side.place}>
          <FitText
            class={side.entry === null ? "open" : "who"}
            text={placeName(tournament, side)}
          />
        </p>
      ))}
    </>
  );
}
