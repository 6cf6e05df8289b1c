import { useState } from "preact/hooks";
import type { Command, CupView, TournamentView } from "../../net/wire";
import { allTables } from "../../tournament/model/venue";
import { type FormatChoice, withFormat } from "../format/choice";
import { usePlan } from "../format/usePlan";
import { setupOf } from "../setup/cupSetup";

/**
 * The formats in which `cups` would be drawn, and the commands that draw them so. The format of
 * `chosen` may be changed first. The server's advice is taken only where it has been shown.
 */
export function useDrawFormats(
  tournament: TournamentView,
  chosen: CupView,
  cups: CupView[],
  count: (cup: CupView) => number,
) {
  const tables = allTables(tournament);
  const [changed, change] = useState<FormatChoice | null>(null);
  const setupFor = (cup: CupView) => ({ ...setupOf(cup), ...(cup.id === chosen.id && changed) });
  const day = usePlan({
    cups: cups.map((cup) => ({ setup: setupFor(cup), players: Math.max(2, count(cup)) })),
    tables,
  });
  const planOf = (cup: CupView) => (count(cup) < 2 ? undefined : day?.cups[cups.indexOf(cup)]);

  function commandsFor(cup: CupView, phrase: string): Command[] {
    const advice = planOf(cup)?.advice;
    const draw: Command = { type: "draw", cup: cup.id, phrase, take_advice: Boolean(advice) };
    if (cup.id !== chosen.id || !changed) return [draw];
    const setup = advice ? withFormat(setupFor(cup), advice.format, advice.rounds) : setupFor(cup);
    return [{ type: "set_up_cup", cup: cup.id, setup }, draw];
  }

  const { format, rounds, points_for_win, playing_on } = setupFor(chosen);
  return {
    planOf,
    advised: cups.some((cup) => planOf(cup)?.advice),
    commands: (phrase: string) => cups.flatMap((cup) => commandsFor(cup, phrase)),
    fieldProps: {
      choice: { format, rounds, points_for_win, playing_on },
      field: { games: [setupOf(chosen)], cupsPerGame: 1, players: count(chosen), tables },
      onChange: change,
    },
  };
}
