import type { ComponentChildren } from "preact";
import { texts } from "../language";
import type { RoomView } from "../net/wire";
import { useSaid } from "../ui/messages/speech";
import type { PlayAreaProps } from "./game";

const t = texts({
  yourTurn: ["Twój ruch", "Your turn"],
  turnOf: [(name: string) => `Ruch ma ${name}`, (name: string) => `${name} to move`],
  sending: ["Wysyłanie ruchu…", "Sending your move…"],
});

/** Why a touch did nothing. Each is a new object, so that a repeated error is spoken again. */
export interface InputError {
  why: string;
}

interface Props
  extends Pick<PlayAreaProps<RoomView>, "room" | "ahead" | "seat" | "sent" | "shared"> {
  /** What has just happened. It is shown but not spoken, as the commentary has said it. */
  news?: string;
  /** What to do now. A player's screen reader says it when it changes. */
  detail?: string;
  /** Spoken instead of `detail`, where that relies on marks on the board. */
  spoken?: string;
  error?: InputError | null;
  children?: ComponentChildren;
}

/** Whose turn it is, and what they should do. */
export function Prompt(props: Props) {
  const { room, ahead, seat, sent, shared, news, detail, spoken, error, children } = props;
  useSaid(room.turn !== null && seat !== null && (spoken ?? detail));
  useSaid(error?.why, error);
  if (!room.turn) return null;
  const mine = room.turn.seat === seat;
  const name = room.seats[room.turn.seat]?.name ?? "";
  const prompt = (
    <div class={`prompt ${mine ? "mine" : ""}`}>
      <p>
        <strong>
          {sent && !ahead ? t.sending : mine && !shared ? t.yourTurn : t.turnOf(name)}
        </strong>{" "}
        {error ? (
          <span key={error} class="input-error">
            {error.why}
          </span>
        ) : (
          <span>{[news, !sent && detail].filter(Boolean).join(" ")}</span>
        )}
      </p>
      {children}
    </div>
  );
  return shared ? shared.place(prompt) : prompt;
}
