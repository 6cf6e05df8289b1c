import type { ComponentChildren } from "preact";
import { texts } from "../language";
import type { Room } from "../net/protocol";
import { useSaid } from "../ui/messages/speech";
import type { TableProps } from "./game";

const t = texts({
  yourTurn: ["Twój ruch", "Your turn"],
  turnOf: [(name: string) => `Ruch ma ${name}`, (name: string) => `${name} to move`],
  sending: ["Wysyłanie ruchu…", "Sending your move…"],
});

/** Why a touch did nothing. Each is a new object, so that a second try is answered again. */
export interface Slip {
  why: string;
}

interface Props extends Pick<TableProps<Room>, "room" | "seat" | "sent"> {
  /** What has just happened. It is only shown: the commentary has said it. */
  news?: string;
  /** What to do now. A player's screen reader says it when it changes. */
  detail?: string;
  /** Said in place of the detail, with what the board shows to the eye. */
  spoken?: string;
  slip?: Slip | null;
  children?: ComponentChildren;
}

/** Whose turn it is, and what they should do. */
export function Prompt({ room, seat, sent, news, detail, spoken, slip, children }: Props) {
  useSaid(room.turn !== null && seat !== null && (spoken ?? detail));
  useSaid(slip?.why, slip);
  if (!room.turn) return null;
  const mine = room.turn.seat === seat;
  const name = room.seats[room.turn.seat]?.name ?? "";
  return (
    <div class={`prompt ${mine ? "mine" : ""}`}>
      <p>
        <strong>{sent ? t.sending : mine ? t.yourTurn : t.turnOf(name)}</strong>{" "}
        {slip ? (
          <span key={slip} class="slip">
            {slip.why}
          </span>
        ) : (
          <span>{[news, !sent && detail].filter(Boolean).join(" ")}</span>
        )}
      </p>
      {children}
    </div>
  );
}
