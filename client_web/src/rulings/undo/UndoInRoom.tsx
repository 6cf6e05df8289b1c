import { useStream } from "../../net/streams";
import type { Note, TournamentView } from "../../net/wire";
import { noteText } from "../../tournament/record/noteText";
import { common } from "../../ui/texts";
import { RulingButton } from "../RulingButton";
import { effects } from "./texts";

/** Undoes added time or a take-back, for as long as the game's room allows it. */
export function UndoInRoom({ tournament, note }: { tournament: TournamentView; note: Note }) {
  const room = tournament.cups[note.cup ?? -1]?.matches[note.match ?? -1]?.room ?? undefined;
  const last = useStream<"room">(room).you?.undoable;
  if (!room || last?.kind !== note.kind || last.seconds !== note.seconds) return null;
  return (
    <RulingButton
      key={last.ruling}
      stream={room}
      action={common.undo}
      reason="mistake"
      command={{ type: "undo_last", ruling: last.ruling }}
    >
      <strong>{noteText(tournament, note)}</strong>
      <p>{effects.asBefore}</p>
    </RulingButton>
  );
}
