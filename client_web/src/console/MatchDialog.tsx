import { useState } from "preact/hooks";
import type { Reason, Tournament } from "../net/protocol";
import { t as words } from "../tournament/texts";
import { entryName, pairName } from "../tournament/wording";
import { Confirm, Dialog } from "../ui/Dialog";
import { Choice } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { useCommand } from "../ui/toasts";
import { ReasonField } from "./fields";
import { t } from "./texts";

interface Props {
  tournament: Tournament;
  cup: number;
  match: number;
  onClose(): void;
}

export function MatchDialog({ tournament, onClose, ...ids }: Props) {
  const [run, busy] = useCommand(tournament.id);
  const [winner, setWinner] = useState<number | null | undefined>(undefined);
  const [reason, setReason] = useState<Reason>("absent");
  const cup = tournament.cups[ids.cup];
  const match = cup?.matches[ids.match];
  if (!cup || !match) return null;

  const title = `${words.match(match.id + 1)}: ${pairName(tournament, cup, match)}`;
  const players = match.sides.flatMap(({ entry }) => entry ?? []);
  const room = match.room ?? match.games.at(-1)?.room;
  const watch = room && (
    <a class="button" href={`/r/${room}`}>
      <Icon name="eye" /> {t.watch}
    </a>
  );
  if (match.status === "finished" || players.length < 2) {
    return (
      <Dialog title={title} onClose={onClose}>
        {match.winner !== null && <p>{t.walkoverFor(entryName(tournament, match.winner))}</p>}
        {watch}
      </Dialog>
    );
  }
  return (
    <Confirm
      title={title}
      action={t.award}
      disabled={busy || winner === undefined}
      onClose={onClose}
      onConfirm={() => run({ type: "walkover", ...ids, winner, reason })}
    >
      {watch}
      <Choice<number | null | undefined>
        label={t.walkover}
        value={winner}
        options={[
          ...players.map((entry) => [entry, t.walkoverFor(entryName(tournament, entry))] as const),
          [null, t.bothAbsent, t.bothAbsentHint],
        ]}
        onChange={setWinner}
      />
      <ReasonField value={reason} onChange={setReason} />
    </Confirm>
  );
}
