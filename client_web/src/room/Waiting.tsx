import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { entropyFor } from "../check/seals";
import { gameNamed } from "../games";
import { colourName } from "../games/colours";
import { minutesAndSeconds, useSecondsLeft } from "../net/clock";
import { shareable } from "../net/connection";
import { ownName } from "../net/identity";
import type { Room, Seat } from "../net/protocol";
import { send } from "../net/requests";
import { remembered } from "../storage";
import { Button, NameField } from "../ui/fields";
import { takeFocus } from "../ui/focus";
import { Share } from "../ui/Share";
import { common } from "../ui/texts";
import { useCommand } from "../ui/toasts";
import { t } from "./texts";

const COUNTDOWN_FROM_SECONDS = 3600;
const favouriteColour = remembered<string | null>("colour", null);
/** Kept for a rematch, and never stored on the device. */
const ownAge = signal<number | null>(null);

/** All that comes before the first move, laid over the board. */
export function Waiting({ room, seat }: { room: Room; seat: Seat | null }) {
  const [run] = useCommand(room.id);
  const seconds = useSecondsLeft(room.deadline);
  const alone = room.seats.length < 2;
  const awaited = room.seats.filter(({ ready }) => !ready).map(({ name }) => name);
  return (
    <div class="curtain">
      <div class="card stack">
        {alone && seat === null ? (
          <Sit room={room} />
        ) : alone ? (
          <>
            <h2 tabIndex={-1}>{t.invite}</h2>
            <Share link={shareable(`/r/${room.id}`)} />
          </>
        ) : seat !== null && !room.seats[seat]?.ready ? (
          <Ready room={room} seat={seat} />
        ) : (
          <h2 tabIndex={-1}>{t.waitingFor(awaited.join(", "))}</h2>
        )}
        {room.overdue && <p class="notice">{t.overdue}</p>}
        {seconds !== null && seconds <= COUNTDOWN_FROM_SECONDS && (
          <p class="muted">
            {t.timeToGetReady} <strong role="timer">{minutesAndSeconds(seconds)}</strong>
          </p>
        )}
        {seat !== null && !room.origin && (
          <Button look="plain" onClick={() => run({ type: "abandon" })}>
            {t.abandon}
          </Button>
        )}
      </div>
    </div>
  );
}

function Sit({ room }: { room: Room }) {
  const [run, busy] = useCommand(room.id);
  function submit(event: Event) {
    event.preventDefault();
    void run({ type: "sit", name: ownName.value });
  }
  return (
    <form class="stack" onSubmit={submit}>
      <h2 tabIndex={-1}>{t.invited(room.seats[0]?.name ?? "")}</h2>
      <p class="muted">{gameNamed(room.rules.game).summary(room.rules, "online")}</p>
      <NameField />
      <Button look="primary" submit disabled={busy}>
        {t.sit}
      </Button>
    </form>
  );
}

function Ready({ room, seat }: { room: Room; seat: Seat }) {
  const [run, busy] = useCommand(room.id);
  const seal = room.chance.commitment;
  const opponent = room.seats[seat ? 0 : 1];
  const free = room.colours.filter((each) => each !== opponent?.colour);
  const [wanted, setWanted] = useState(favouriteColour.peek() ?? room.colours[seat]);
  const colour = free.find((each) => each === wanted) ?? free[0];

  function sayReady(event: Event) {
    event.preventDefault();
    if (colour) favouriteColour.value = colour;
    void run({
      type: "ready",
      entropy: entropyFor(room.id, seal, seat),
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
      entropy: entropyFor(id, seal, seat),
      colour: again,
      age: ownAge.peek(),
    }).catch(() => {});
  }, [id, is_rematch, hasColours, seal, seat]);

  return (
    <form class="stack" onSubmit={sayReady}>
      {/* Ahead of the page's heading: a player who misses this step loses by walkover. */}
      <h2 tabIndex={-1} ref={takeFocus}>
        {t.versus(opponent?.name ?? "")}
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
