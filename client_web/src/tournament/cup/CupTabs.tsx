import { useState } from "preact/hooks";
import { gameOf } from "../../games";
import type { CupView, TournamentView } from "../../net/wire";
import { useOnIncrease } from "../../ui/hooks/useOnIncrease";
import { unfinishedMatch } from "../model/matches";
import { cupName } from "../model/names";
import { terms } from "../model/terms";

/** The cup on show. With `follow`, a draw or a reseed brings its cup to the front. */
export function useChosenCup(
  tournament: TournamentView,
  cups: CupView[],
  follow: boolean,
  own?: number | null,
) {
  const [chosen, choose] = useState<number | null>(null);
  useOnIncrease(tournament.record.length, () => {
    const note = tournament.record.at(-1);
    if (follow && note && note.cup !== null && ["draw", "redraw", "swap"].includes(note.kind))
      choose(note.cup);
  });
  const [first] = useState(() => {
    const playing = cups.find((cup) => own != null && unfinishedMatch(cup, own));
    return (playing ?? cups.find(({ status }) => status === "running") ?? cups[0])?.id;
  });
  return [cups.find(({ id }) => id === (chosen ?? first)) ?? cups[0], choose] as const;
}

export function CupTabs(props: { cups: CupView[]; shown: CupView; onChoose(cup: number): void }) {
  if (props.cups.length < 2) return <h2>{cupName(props.shown)}</h2>;
  return (
    <>
      <nav class="tabs" aria-label={terms.cups}>
        {props.cups.map((cup) => {
          const { Emblem } = gameOf(cup.rules);
          return (
            <button
              key={cup.id}
              type="button"
              aria-pressed={cup === props.shown}
              onClick={() => props.onChoose(cup.id)}
            >
              <Emblem /> {cupName(cup)}
            </button>
          );
        })}
      </nav>
      <h2 class="unseen">{cupName(props.shown)}</h2>
    </>
  );
}
