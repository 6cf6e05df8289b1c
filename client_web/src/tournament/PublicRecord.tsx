import { timeOfDay } from "../language";
import type { Note, Side, Tournament } from "../net/protocol";
import { t as room } from "../room/texts";
import { reasons, roles, t } from "./texts";
import { noteText, placeName } from "./wording";

export function PublicRecord({ tournament }: { tournament: Tournament }) {
  if (!tournament.record.length) return null;
  return (
    <section class="stack">
      <h2>{t.record}</h2>
      <ol class="record">
        {[...tournament.record.entries()].reverse().map(([number, note]) => (
          <Line key={number} tournament={tournament} note={note} />
        ))}
      </ol>
    </section>
  );
}

function Line({ tournament, note }: { tournament: Tournament; note: Note }) {
  const { role, name, wall, reason } = note.signature;
  const { lot, before, after } = note;
  const facts = [
    name ? `${name} (${roles[role]})` : roles[role],
    reason && reasons[reason],
    lot?.phrase && t.phrase(lot.phrase),
  ];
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
      <time>{timeOfDay(wall)}</time>
      <div>
        <p>{noteText(tournament, note)}</p>
        <small>{facts.filter(Boolean).join(" · ")}</small>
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
