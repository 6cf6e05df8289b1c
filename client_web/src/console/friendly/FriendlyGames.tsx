import { useState } from "preact/hooks";
import { gameNamed } from "../../games";
import { send } from "../../net/requests";
import { useStream } from "../../net/streams";
import type { RoomListing } from "../../net/wire";
import { HideOrEnd } from "../../room/friendly/Moderation";
import { useCommand } from "../../ui/commands/useCommand";
import { Confirm, Dialog } from "../../ui/controls/Dialog";
import { DialogButton } from "../../ui/controls/DialogButton";
import { Checkbox } from "../../ui/controls/fields";
import { showRefusal } from "../../ui/messages/toasts";
import { Loading } from "../../ui/page/Placeholder";
import { t } from "./texts";

/** Opens the organiser's list of the games outside tournaments, and the switch that closes them. */
export function FriendlyGamesButton() {
  return (
    <DialogButton look="small" label={t.title}>
      {(close) => (
        <Dialog title={t.title} onClose={close}>
          <FriendlyGames />
        </Dialog>
      )}
    </DialogButton>
  );
}

function FriendlyGames() {
  const { view } = useStream<"console">("console");
  const [run] = useCommand(null);
  // The list is refreshed only once a second, and the tick must not jump back meanwhile.
  const [asked, setAsked] = useState<{ open: boolean; before: unknown }>();
  if (!view) return <Loading />;
  const open = asked?.before === view ? asked.open : view.friendly_games;
  const rooms = [...view.rooms, ...view.unlisted_rooms];
  async function allow(open: boolean) {
    if (await run({ type: "set_friendly_games", open })) setAsked({ open, before: view });
  }
  return (
    <>
      <Checkbox label={t.open} hint={t.openHint} checked={open} onChange={allow} />
      {rooms.length > 1 && <EndAll rooms={rooms} />}
      {!rooms.length && <p class="empty">{t.none}</p>}
      {rooms.map((room) => {
        const listed = view.rooms.includes(room);
        const facts = [gameNamed(room.game).words.name, !listed && t.unlisted];
        return (
          <div key={room.id} class="friendly-game row spread">
            <p class="lines">
              <a href={`/r/${room.id}`}>{room.players.join(" – ")}</a>
              <small>{facts.filter(Boolean).join(" · ")}</small>
            </p>
            <HideOrEnd id={room.id} players={room.players} listed={listed} />
          </div>
        );
      })}
    </>
  );
}

function EndAll({ rooms }: { rooms: RoomListing[] }) {
  const label = t.endAll(rooms.length);
  const end = () =>
    Promise.all(rooms.map(({ id }) => send(id, { type: "end_game" }))).catch(showRefusal);
  return (
    <div class="row">
      <DialogButton look="small" label={label}>
        {(close) => (
          <Confirm title={label} action={label} onConfirm={end} onClose={close}>
            <p>{t.endAllHint}</p>
          </Confirm>
        )}
      </DialogButton>
    </div>
  );
}
