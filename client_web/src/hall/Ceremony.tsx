import { useState } from "preact/hooks";
import { Fit } from "../display/Fit";
import { gameNamed } from "../games";
import type { Tournament } from "../net/protocol";
import { t as words } from "../tournament/texts";
import { cupName, placeName, roundName } from "../tournament/wording";
import { useAfter } from "../ui/timing";
import type { Draw, Slip } from "./draws";
import { t } from "./texts";

const OPENING_MS = 4000;
/** The pairs share this time, so a larger field goes faster; with the rest, under a minute. */
const ALL_PAIRS_MS = 30_000;
const SLOWEST_PAIR_MS = 3000;
const FULL_PAGE_MS = 3500;
const PER_PAGE = 12;
const MOST_PAIRS = 6 * PER_PAGE;

interface Props {
  tournament: Tournament;
  draw: Draw;
}

export function Ceremony({ tournament, draw, onEnd }: Props & { onEnd(): void }) {
  const [count, setCount] = useState(0);
  const total = Math.min(draw.slips.length, MOST_PAIRS);
  const pace = Math.min(SLOWEST_PAIR_MS, ALL_PAIRS_MS / total);
  const pageFull = count % PER_PAGE === 0 || count === total;
  const ms = count === 0 ? OPENING_MS : pace + (pageFull ? FULL_PAGE_MS : 0);
  useAfter(ms, count, () => (count < total ? setCount(count + 1) : onEnd()));

  const newest = draw.slips[count - 1];
  if (!newest) return <Opening draw={draw} />;
  const page = draw.slips.slice(count - 1 - ((count - 1) % PER_PAGE), count);
  const rows = Math.max(2, Math.ceil(Math.min(total, PER_PAGE) / 3));
  const unshown = draw.slips.length - total;
  const progress =
    count === total && unshown ? t.morePairs(unshown) : `${count} / ${draw.slips.length}`;
  const key = (slip: Slip) => slip.sides.map(({ place }) => place).join();
  return (
    <div class="hall-ceremony" style={{ "--pace": `${pace}ms`, "--rows": rows }}>
      <header>
        <Fit text={draw.phrase && `${t.phrase}: ${t.quoted(draw.phrase)}`} />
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
  const { Emblem } = gameNamed(cup.rules.game);
  return (
    <div class="hall-opening">
      <Emblem />
      {phrase && <p>{t.phrase}</p>}
      <Fit text={phrase ? t.quoted(phrase) : cupName(cup)} />
    </div>
  );
}

function SlipBody({ tournament, draw, slip: { round, match, sides } }: Props & { slip: Slip }) {
  const pair = match !== null && `${roundName(draw.cup, round)} · ${words.match(match + 1)}`;
  return (
    <>
      <small>{pair || t.toFinal}</small>
      {sides.map((side) => (
        <p key={side.place}>
          <Fit class={side.entry === null ? "open" : "who"} text={placeName(tournament, side)} />
          {side.bye && <em>{t.bye}</em>}
        </p>
      ))}
    </>
  );
}
