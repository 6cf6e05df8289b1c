import { useEffect } from "preact/hooks";
import { entropyFor } from "../../check/seeds/commitments";
import { randomHex } from "../../net/identity";
import type { RoomView, Seat } from "../../net/wire";
import { useCommand } from "../../ui/commands/useCommand";
import { Button } from "../../ui/controls/Button";
import { Icon } from "../../ui/Icon";
import { isForMany } from "../seats/places";
import { t as words } from "../texts";
import { nearSeat, placesFrom } from "./seating";
import { t } from "./texts";

/** A player's name, which they press to be ready. */
export function ReadyButton({ room, held, seat }: { room: RoomView; held: Seat[]; seat: Seat }) {
  const [run, busy] = useCommand(room.id);
  const { name, ready } = room.seats[seat] ?? {};

  function sayReady() {
    // The device remembers one share of the salt, which is enough to check the dice by.
    const entropy =
      seat === held[0]
        ? entropyFor(room.id, room.chance.commitment, seat, isForMany(room))
        : randomHex(16);
    // By the chair, so that a rematch keeps the colours.
    const own = room.colours[placesFrom(room, nearSeat(room, held), seat)];
    const colour = room.seats.some((each) => each.colour === own) ? null : own;
    void run({ type: "ready", seat, entropy, colour });
  }

  // Asking for the rematch was everybody's "ready".
  useEffect(() => {
    if (room.is_rematch && !ready) sayReady();
  }, []);

  return (
    <Button look="primary" disabled={busy || ready} onClick={sayReady}>
      <strong>{name}</strong>{" "}
      <span>
        {ready && <Icon name="check" />} {ready ? words.ready : t.here}
      </span>
    </Button>
  );
}
