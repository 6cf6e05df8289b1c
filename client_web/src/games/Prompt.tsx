import type { ComponentChildren } from "preact";
import { texts } from "../language";
import type { Room } from "../net/protocol";
import type { TableProps } from "./game";

const t = texts({
  yourTurn: ["Twój ruch", "Your turn"],
  turnOf: [(name: string) => `Ruch ma ${name}`, (name: string) => `${name} to move`],
  sending: ["Wysyłanie ruchu…", "Sending your move…"],
});

interface Props extends Pick<TableProps<Room>, "room" | "seat" | "sent"> {
  detail?: string;
  children?: ComponentChildren;
}

/** Whose turn it is, and what they should do. */
export function Prompt({ room, seat, sent, detail, children }: Props) {
  if (!room.turn) return null;
  const mine = room.turn.seat === seat;
  const name = room.seats[room.turn.seat]?.name ?? "";
  return (
    <div class={`prompt ${mine ? "mine" : ""}`}>
      <p role="status">
        <strong>{sent ? t.sending : mine ? t.yourTurn : t.turnOf(name)}</strong>
        <span>{detail}</span>
      </p>
      {children}
    </div>
  );
}
