import { useEffect, useState } from "preact/hooks";
import { fetchJson } from "../../net/http";
import type { RecordStart, RoomView } from "../../net/wire";
import { Dialog } from "../../ui/controls/Dialog";
import { labels } from "../report/CheckButton";
import { CheckDetails } from "../report/CheckDetails";
import type { Finding } from "../report/findings";
import { Verdict } from "../report/Verdict";
import { seenOfGame } from "../seeds/commitments";
import { t } from "../texts";
import { checkFirstMove, checkSeed } from "./checkGame";
import { DieFaces } from "./DieFaces";

const TIMEOUT_MS = 8000;

export interface GameCheckProps {
  chance: RoomView["chance"];
  rolls: number[];
  /** Without a room only the rolls are checked, and against no remembered commitment. */
  room?: RoomView;
}

/** The findings on the first move. Undefined while the server is asked who sat down first. */
function useFirstMove(room?: RoomView): Finding[] | undefined {
  const id = room?.id;
  const [start, setStart] = useState<RecordStart | null>();
  useEffect(() => {
    if (!id) return;
    const timer = setTimeout(() => setStart((known) => known ?? null), TIMEOUT_MS);
    fetchJson<"GET /api/rooms/{id}/start">(`/api/rooms/${id}/start`).then(setStart, () =>
      setStart(null),
    );
    return () => clearTimeout(timer);
  }, [id]);
  if (!room) return [];
  if (start === null) return [{ mark: "unsure", text: t.firstUnknown }];
  return start && checkFirstMove(room, start, seenOfGame(room.id));
}

/** The dialog that checks a finished game's dice and first move in this browser. */
export function GameCheck({ chance, rolls, room, onClose }: GameCheckProps & { onClose(): void }) {
  const seen = room && seenOfGame(room.id);
  const recordUrl = room && `/api/rooms/${room.id}/record`;
  const firstMove = useFirstMove(room);
  return (
    <Dialog title={labels.game} onClose={onClose}>
      {firstMove ? (
        <>
          <Verdict
            recordUrl={recordUrl}
            findings={[...checkSeed(chance, rolls, seen), ...firstMove]}
          />
          {rolls.length > 0 && <DieFaces rolls={rolls} room={room} />}
          <CheckDetails
            recordUrl={recordUrl}
            values={[
              [t.sealSeen, seen?.seal],
              [t.seal, seen?.seal === chance.commitment ? "" : chance.commitment],
              [t.seed, chance.seed ?? ""],
              [t.salt, chance.salt],
            ]}
          >
            <p>{t.howGame}</p>
          </CheckDetails>
        </>
      ) : (
        <p class="muted">{t.checking}</p>
      )}
    </Dialog>
  );
}
