import { gameNamed } from "../../games";
import { ownName } from "../../net/identity";
import type { RoomView } from "../../net/wire";
import { useCommand } from "../../ui/commands/useCommand";
import { Button } from "../../ui/controls/Button";
import { NameField } from "../../ui/controls/fields";
import { t } from "../texts";

export function JoinForm({ room }: { room: RoomView }) {
  const [run, busy] = useCommand(room.id);
  function submit(event: Event) {
    event.preventDefault();
    void run({ type: "sit", name: ownName.value });
  }
  return (
    <form class="stack" onSubmit={submit}>
      <h2 tabIndex={-1}>{t.invited(room.seats[room.host ?? 0]?.name ?? "")}</h2>
      <p class="muted">{gameNamed(room.rules.game).summary(room.rules, "online")}</p>
      <NameField />
      <Button look="primary" submit disabled={busy}>
        {t.sit}
      </Button>
    </form>
  );
}
