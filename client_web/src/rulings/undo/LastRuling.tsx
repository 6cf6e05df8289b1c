import { useEffect, useRef, useState } from "preact/hooks";
import { ask, commandsSent } from "../../net/requests";
import { useStream } from "../../net/streams";
import type { Note, TournamentView } from "../../net/wire";
import { ROOM_RULINGS } from "../../tournament/model/lines";
import { noteText } from "../../tournament/record/noteText";
import { signedBy } from "../../tournament/record/signedBy";
import { Button } from "../../ui/controls/Button";
import { useFrozen } from "../../ui/hooks/useFrozen";
import { useOnIncrease } from "../../ui/hooks/useOnIncrease";
import { Icon } from "../../ui/Icon";
import { showRefusal } from "../../ui/messages/toasts";
import { common } from "../../ui/texts";
import { pairOf, type Target } from "./target";
import { t } from "./texts";
import { UndoButton } from "./UndoButton";
import { UndoInRoom } from "./UndoInRoom";

/** The longest gap between the lines that one button writes for several cups. */
const TOGETHER_MS = 2000;

function madeTogether(a: Note, b: Note): boolean {
  const close = Math.abs(a.signature.wall - b.signature.wall) < TOGETHER_MS;
  return close && a.kind === b.kind && a.cup !== b.cup && a.match === null;
}

/** The lines that this tab's latest command has put on the record, and a way to forget them. */
function useOwnLines(tournament: TournamentView) {
  const { you } = useStream<"tournament">(tournament.id);
  const { record } = tournament;
  const [from, setFrom] = useState(Infinity);
  useOnIncrease(commandsSent.value, () => setFrom(record.length));
  const own = [...record.entries()].filter(([, note]) => you && signedBy(you, tournament, note));
  const since = own.filter(([line]) => line >= from);
  // After a sheet of results, one Undo would seem to take them all back.
  const made = since.filter(([, { kind }]) => kind === "result").length > 1 ? undefined : since[0];
  const before = made ? own.filter(([n, note]) => n < made[0] && madeTogether(note, made[1])) : [];
  return [made ? [...before, made] : [], () => setFrom(Infinity)] as const;
}

/** Tells the judge what they have just decided, with Undo beside it, until their next command. */
export function LastRuling({ tournament }: { tournament: TournamentView }) {
  const [latest, hide] = useOwnLines(tournament);
  // An undoing from here is a command too, and its dialog must outlast the wait for the answer.
  const box = useRef<HTMLElement>(null);
  const lines = useFrozen(latest, !latest.length && Boolean(box.current?.querySelector("dialog")));
  return (
    <div class="last-ruling" role="status">
      {lines.length > 0 && (
        <section ref={box} class="row tight" aria-label={t.justDecided}>
          <div class="grow">
            {lines.map(([line, note]) => (
              <Line key={line} tournament={tournament} line={line} note={note} />
            ))}
          </div>
          <Button look="plain" aria-label={common.hide} onClick={hide}>
            <Icon name="close" />
          </Button>
        </section>
      )}
    </div>
  );
}

function Line(props: { tournament: TournamentView; line: number; note: Note }) {
  const { tournament, line, note } = props;
  const target: Target = { type: "undo", line };
  const [undoable, setUndoable] = useState(false);
  useEffect(() => {
    ask(tournament.id, { type: "preview_undo", line })
      .then(({ possible }) => setUndoable(possible))
      .catch(showRefusal);
  }, [tournament.id, line]);
  return (
    <div class="row tight spread">
      <p class="lines">
        <strong>{noteText(tournament, note)}</strong>
        <small>{pairOf(tournament, target)}</small>
      </p>
      {undoable && <UndoButton tournament={tournament} target={target} />}
      {ROOM_RULINGS.includes(note.kind) && <UndoInRoom tournament={tournament} note={note} />}
    </div>
  );
}
