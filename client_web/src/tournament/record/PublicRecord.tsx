import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { CheckButton, labels } from "../../check/report/CheckButton";
import { useRememberLots } from "../../check/seeds/commitments";
import { timeOfDay } from "../../language";
import type { Note, Side, TournamentView } from "../../net/wire";
import { Button } from "../../ui/controls/Button";
import { Icon } from "../../ui/Icon";
import { undoneLines } from "../model/lines";
import { placeName } from "../model/names";
import { bylineOf, noteText } from "./noteText";
import { t } from "./texts";

const LATEST_LINES = 8;

const loadCheck = async () => (await import("./LotCheck")).LotCheck;

interface Props {
  tournament: TournamentView;
  privateNotes?: Map<number, string>;
  /** A judge's control for a line. */
  actionFor?(line: number): ComponentChildren;
}

/** The published list of draws and rulings, newest first. */
export function PublicRecord({ tournament, privateNotes, actionFor }: Props) {
  const [whole, showWhole] = useState(false);
  useRememberLots(tournament);
  if (!tournament.record.length) return null;
  const undone = undoneLines(tournament.record);
  return (
    <section class="stack">
      <h2>{t.record}</h2>
      <ol class="record">
        {[...tournament.record.entries()]
          .slice(whole ? 0 : -LATEST_LINES)
          .reverse()
          .map(([number, note]) => (
            <Line
              key={number}
              tournament={tournament}
              line={number}
              note={note}
              privateNote={privateNotes?.get(number)}
              undone={undone.has(number)}
            >
              {actionFor?.(number)}
            </Line>
          ))}
      </ol>
      {tournament.record.length > LATEST_LINES && (
        <div>
          <Button look="small" onClick={() => showWhole(!whole)}>
            {whole ? t.latestRecord : t.wholeRecord}
          </Button>
        </div>
      )}
    </section>
  );
}

interface LineProps {
  tournament: TournamentView;
  line: number;
  note: Note;
  privateNote?: string;
  undone: boolean;
  children: ComponentChildren;
}

function Line({ tournament, line, note, privateNote, undone, children }: LineProps) {
  const { lot, before, after } = note;
  const text = noteText(tournament, note);
  const pairs = (list: [Side, Side][]) =>
    list.map((pair) => pair.map((side) => placeName(tournament, side)).join(" – ")).join("; ");
  const details = [
    [t.before, pairs(before)],
    [t.after, pairs(after)],
  ].filter(([, value]) => value);
  return (
    <li>
      <time>{timeOfDay(note.signature.wall)}</time>
      <div>
        <p>{undone ? <s>{text}</s> : text}</p>
        <small>
          {undone && <strong>{t.undone} · </strong>}
          {bylineOf(note)}
        </small>
        {privateNote && (
          <p class="muted">
            <Icon name="lock" /> {privateNote}
          </p>
        )}
        {details.length > 0 && (
          <details>
            <summary>{t.details}</summary>
            <dl class="proof">
              {details.map(([label, value]) => (
                <div key={label}>
                  <dt>{label}</dt>
                  <dd>{value}</dd>
                </div>
              ))}
            </dl>
          </details>
        )}
        {lot && (
          <div class="check-offer">
            <CheckButton load={loadCheck} subject={{ tournament, line, lot }}>
              {labels.lot}
            </CheckButton>
          </div>
        )}
      </div>
      {children}
    </li>
  );
}
