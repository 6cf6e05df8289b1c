import { boardOf } from "../../games";
import { Die } from "../../games/Die";
import type { RoomView } from "../../net/wire";
import { t } from "../texts";

const FACES = [1, 2, 3, 4, 5, 6];

function countOf(rolls: number[], face: number): number {
  return rolls.filter((die) => die === face).length;
}

function rollsOf(room: RoomView, seat: number): number[] {
  const history = room.history.filter((played) => played.seat === seat);
  return boardOf(room).rolls?.({ ...room, history }) ?? [];
}

/** A bar chart of how often each face fell, and each player's count of sixes. */
export function DieFaces({ rolls, room }: { rolls: number[]; room?: RoomView }) {
  const most = Math.max(...FACES.map((face) => countOf(rolls, face)));
  return (
    <section class="check-part">
      <h3>{t.faces}</h3>
      <ol class="check-faces">
        {FACES.map((face) => (
          <li key={face}>
            <span class="unseen">{t.faceFell(face, countOf(rolls, face))}</span>
            <b aria-hidden="true">{countOf(rolls, face)}</b>
            <span class="check-bar" style={{ "--share": countOf(rolls, face) / most }} />
            <svg viewBox="-54 -54 108 114" aria-hidden="true">
              <Die face={face} />
            </svg>
          </li>
        ))}
      </ol>
      {room && (
        <ul>
          {[...room.seats.entries()].map(([seat, { name }]) => (
            <li key={seat}>
              <b>{name}</b>: {t.sixes(countOf(rollsOf(room, seat), 6), rollsOf(room, seat).length)}
            </li>
          ))}
        </ul>
      )}
      <p class="muted">{t.uneven}</p>
    </section>
  );
}
