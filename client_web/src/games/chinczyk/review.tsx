/** The review of a game of Chińczyk: luck, skill and the costliest choices. */
import { locale } from "../../language";
import type { ChinczykMistake, ChinczykReview, ChinczykView, Seat } from "../../net/wire";
import type { Point } from "../../ui/browser/motion";
import type { Mark, RoomOf, Story } from "../game";
import { centreOf, cornerOf, MARGIN, range, SIZE } from "./layout";
import { paintOf } from "./paints";
import { reasons, t } from "./reviewTexts";

/** Only games of two have a review. */
const SEATS = [0, 1] as const;
/** Below these differences in points, the summary calls luck or skill even. */
const EVEN_LUCK = 5;
const EVEN_SKILL = 0.5;

function unsigned(points: number): string {
  const digits = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  return Math.abs(points).toLocaleString(locale(), digits);
}

function signed(points: number): string {
  return (points > 0 ? "+" : points < 0 ? "−" : "") + unsigned(points);
}

function markOf({ step, seat, die, pawn, better_pawn, cost, auto, why }: ChinczykMistake): Mark {
  const reason = reasons[why](pawn + 1, better_pawn + 1);
  function arrows({ pawns, options }: ChinczykView, near: Seat): [Point[], Point[]] {
    const walk = (moved: typeof pawn) =>
      range(pawns[seat]?.[moved] ?? 0, options.find((each) => each.pawn === moved)?.to ?? 0).map(
        (progress): Point => {
          const [x, y] = centreOf(progress, moved, cornerOf(seat, near, SEATS.length));
          const scale = 100 / (SIZE + 2 * MARGIN);
          return [(x + MARGIN) * scale, (y + MARGIN) * scale];
        },
      );
    return [walk(pawn), walk(better_pawn)];
  }
  const text = [t.rolled(die), reason, auto && t.auto].filter(Boolean).join(" ");
  return { step, seat, title: t.cost(unsigned(cost)), text, arrows };
}

function verdict(room: RoomOf<"chinczyk">, { luck, skill }: ChinczykReview): string {
  const leader = ([first, second]: [number, number], even: number) =>
    Math.abs(first - second) < even ? undefined : room.seats[first > second ? 0 : 1];
  const [luckier, wiser] = [leader(luck, EVEN_LUCK), leader(skill, EVEN_SKILL)];
  if (luckier && luckier === wiser) return t.both(luckier.name);
  const ofLuck = luckier ? t.luckier(luckier.name) : t.evenLuck;
  return `${ofLuck} ${wiser ? t.wiser(wiser.name) : t.evenSkill}`;
}

function Breakdown({ room, review }: { room: RoomOf<"chinczyk">; review: ChinczykReview }) {
  const { start, luck, skill, end, mistakes } = review;
  const row = (label: string, points: [number, number], format = signed) => (
    <tr>
      <th scope="row">{label}</th>
      {SEATS.map((seat) => (
        <td key={seat} class={format === signed && points[seat] > 0 ? "gain" : ""}>
          {format(points[seat])}
        </td>
      ))}
    </tr>
  );
  // What one player gains, the other loses.
  const group = (
    heading: string,
    own: string,
    theirs: string,
    [first, second]: [number, number],
  ) => (
    <tbody class="group">
      <tr>
        <th scope="rowgroup" colSpan={3}>
          {heading}
        </th>
      </tr>
      {row(own, [first, second])}
      {row(theirs, [-second, -first])}
    </tbody>
  );
  return (
    <>
      <p>{verdict(room, review)}</p>
      <table class="sums">
        <caption>{t.sums}</caption>
        <thead>
          <tr>
            <td />
            {SEATS.map((seat) => (
              <th key={seat} scope="col" class={`paint-${paintOf(room, seat)}`}>
                {room.seats[seat]?.name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{row(t.start, start, unsigned)}</tbody>
        {group(t.luck, t.ownRolls, t.theirRolls, luck)}
        {group(t.skill, t.ownChoices, t.theirChoices, skill)}
        <tfoot>{row(t.end, end, unsigned)}</tfoot>
      </table>
      <small>{room.outcome?.reason === "home" ? t.finished : t.unfinished}</small>
      {mistakes.length ? <h3>{t.costliest}</h3> : <p>{t.flawless}</p>}
    </>
  );
}

export function storyOf(room: RoomOf<"chinczyk">, review: ChinczykReview): Story {
  return {
    chances: review.chances,
    marks: review.mistakes.map(markOf),
    summary: <Breakdown room={room} review={review} />,
  };
}
