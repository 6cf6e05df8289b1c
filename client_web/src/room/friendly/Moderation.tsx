import type { RoomView } from "../../net/wire";
import { ConfirmButton } from "../../ui/commands/ConfirmButton";
import { useCommand } from "../../ui/commands/useCommand";
import { Button } from "../../ui/controls/Button";
import { t } from "./texts";

interface Props {
  id: string;
  players: string[];
  listed: boolean;
}

/** The organiser's two buttons for a friendly game. */
export function HideOrEnd({ id, players, listed }: Props) {
  const [run, busy] = useCommand(id);
  return (
    <div class="row">
      {listed && (
        <Button look="small" disabled={busy} onClick={() => run({ type: "hide_game" })}>
          {t.hide}
        </Button>
      )}
      <ConfirmButton
        stream={id}
        look="small"
        action={t.end}
        subject={players.join(" – ")}
        command={{ type: "end_game" }}
      >
        <p>{t.endHint}</p>
      </ConfirmButton>
    </div>
  );
}

/** The same, on the game's own page. */
export function Moderation({ room: { id, seats, listed } }: { room: RoomView }) {
  return (
    <section class="notice row spread" aria-label={t.organiser}>
      <strong>{t.organiser}</strong>
      <HideOrEnd id={id} players={seats.map(({ name }) => name)} listed={listed} />
    </section>
  );
}
