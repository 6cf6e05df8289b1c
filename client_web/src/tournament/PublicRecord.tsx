import { useState } from "preact/hooks";
import { timeOfDay } from "../language";
import type { Note, Side, Tournament } from "../net/protocol";
import { t as room } from "../room/texts";
import { Button } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { t } from "./texts";
import { bylineOf, noteText, placeName } from "./wording";

const LATEST = 8;

interface Props {
  tournament: Tournament;
  privateNotes?: Map<number, string>;
}

export function PublicRecord({ tournament, privateNotes }: Props) {
  const [whole, showWhole] = useState(false);
  if (!tournament.record.length) return null;
  return (
    <section class="stack">
      <h2>{t.record}</h2>
      <ol class="record">
        {[...tournament.record.entries()]
          .slice(whole ? 0 : -LATEST)
          .reverse()
          .map(([number, note]) => (
            <Line
              key={number}
              tournament={tournament}
              note={note}
              aside={privateNotes?.get(number)}
            />
          ))}
      </ol>
      {!whole && tournament.record.length > LATEST && (
        <div>
          <Button look="small" onClick={() => showWhole(true)}>
            {t.wholeRecord}
          </Button>
        </div>
      )}
    </section>
  );
}

function Line({ tournament, note, aside }: { tournament: Tournament; note: Note; aside?: string }) {
  const { lot, before, after } = note;
  const pairs = (list: [Side, Side][]) =>
    list.map((pair) => pair.map((side) => placeName(tournament, side)).join(" – ")).join("; ");
  const details = [
    [t.before, pairs(before)],
    [t.after, pairs(after)],
    [room.seal, lot?.commitment],
    [room.seed, lot?.seed],
  ].filter(([, value]) => value);
  return (
    <li>
      <time>{timeOfDay(note.signature.wall)}</time>
      <div>
        <p>{noteText(tournament, note)}</p>
        <small>{bylineOf(note)}</small>
        {aside && (
          <p class="muted">
            <Icon name="lock" /> {aside}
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
      </div>
    </li>
  );
}
