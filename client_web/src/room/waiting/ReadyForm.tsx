import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { entropyFor } from "../../check/seeds/commitments";
import { colourName } from "../../games/colours";
import { send } from "../../net/requests";
import type { RoomView, Seat } from "../../net/wire";
import { storedSignal } from "../../storage";
import { takeFocus } from "../../ui/browser/focus";
import { useCommand } from "../../ui/commands/useCommand";
import { Button } from "../../ui/controls/Button";
import { common } from "../../ui/texts";
import { isForMany } from "../seats/places";
import { t } from "../texts";

const favouriteColour = storedSignal<string | null>("colour", null);
/** Kept for a rematch, and never stored on the device. */
const ownAge = signal<number | null>(null);

/** A player's "I'm ready", with their colour, their age and their share of the dice's salt. */
export function ReadyForm({ room, seat }: { room: RoomView; seat: Seat }) {
  const [run, busy] = useCommand(room.id);
  const commitment = room.chance.commitment;
  const opponent = room.seats[seat ? 0 : 1];
  const free = room.colours.filter((each) => room.seats.every(({ colour }) => colour !== each));
  const many = isForMany(room);
  const [wanted, setWanted] = useState(favouriteColour.peek() ?? room.colours[seat]);
  const colour = free.find((each) => each === wanted) ?? free[0];

  function sayReady(event: Event) {
    event.preventDefault();
    if (colour) favouriteColour.value = colour;
    void run({
      type: "ready",
      entropy: entropyFor(room.id, commitment, seat, many),
      colour,
      age: ownAge.value,
    });
  }

  // Agreeing to the rematch was this player's "ready"; if it is refused, the button remains.
  const { id, is_rematch, colours } = room;
  const hasColours = colours.length > 0;
  useEffect(() => {
    if (!is_rematch) return;
    const again = hasColours ? favouriteColour.peek() : null;
    send(id, {
      type: "ready",
      entropy: entropyFor(id, commitment, seat, many),
      colour: again,
      age: ownAge.peek(),
    }).catch(() => {});
  }, [id, is_rematch, hasColours, commitment, seat, many]);

  return (
    <form class="stack" onSubmit={sayReady}>
      {/* Ahead of the page's heading: a player who misses this step loses by walkover. */}
      <h2 tabIndex={-1} ref={takeFocus}>
        {many ? t.pickColour : t.versus(opponent?.name ?? "")}
      </h2>
      {hasColours && (
        <fieldset class="swatches">
          <legend>{t.colour}</legend>
          {colours.map((each) => (
            <label key={each} class={`paint-${each}`}>
              <input
                type="radio"
                name="colour"
                checked={each === colour}
                disabled={!free.includes(each)}
                onChange={() => setWanted(each)}
              />
              {colourName(each)}
            </label>
          ))}
        </fieldset>
      )}
      {room.asks_age && (
        <label class="field">
          <span>{t.age}</span>
          <input
            type="number"
            inputMode="numeric"
            min={1}
            max={120}
            defaultValue={ownAge.peek() ?? ""}
            onInput={({ currentTarget }) => {
              ownAge.value = currentTarget.validity.valid
                ? currentTarget.valueAsNumber || null
                : null;
            }}
          />
          <small>{t.ageHint}</small>
        </label>
      )}
      <Button look="primary" submit disabled={busy}>
        {busy ? common.sending : t.sayReady}
      </Button>
    </form>
  );
}
