import { useState } from "preact/hooks";
import type { CupView, TournamentView } from "../../net/wire";
import { RulingButton } from "../../rulings/RulingButton";
import { cupName, entryName } from "../../tournament/model/names";
import { roundName } from "../../tournament/model/roundName";
import { Select } from "../../ui/controls/fields";
import { lastPaired, range } from "./progress";
import { t } from "./texts";

/** Lets a player miss a round that has not begun, or play it after all. */
export function SitOut(props: { tournament: TournamentView; cup: CupView; entry: number }) {
  const { tournament, cup, entry } = props;
  const [picked, pick] = useState<number | null>(null);
  const toCome = range(cup.waiting_round ?? lastPaired(cup) + 1, cup.rounds ?? 0);
  const card = cup.scores.find((score) => score.entry === entry)?.card ?? [];
  const isOut = (round: number) => card.some((x) => x.round === round && x.kind === "sat_out");
  const playing = toCome.filter((round) => !isOut(round));
  const round = playing.find((each) => each === picked) ?? playing[0];
  const command = { type: "sit_out", cup: cup.id, entry } as const;
  const shared = {
    stream: tournament.id,
    subject: `${entryName(tournament, entry)} · ${cupName(cup)}`,
    reason: "own_request",
  } as const;
  return (
    <>
      {toCome.filter(isOut).map((round) => (
        <RulingButton
          key={round}
          {...shared}
          action={t.backIn(round)}
          command={{ ...command, round, out: false }}
        >
          <p>{t.backInHint}</p>
        </RulingButton>
      ))}
      {round !== undefined && (
        <RulingButton key={toCome[0]} {...shared} action={t.sitOut} command={{ ...command, round }}>
          <Select
            label={t.round}
            value={round}
            options={playing.map((n) => [n, roundName(cup, n)] as const)}
            onChange={pick}
          />
          <p>{t.sitOutHint}</p>
        </RulingButton>
      )}
    </>
  );
}
