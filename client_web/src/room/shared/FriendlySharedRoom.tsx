import { gameNamed } from "../../games";
import type { RoomView, RoomYou } from "../../net/wire";
import { navigate } from "../../router";
import { useCommand } from "../../ui/commands/useCommand";
import { Button } from "../../ui/controls/Button";
import { useOnIncrease } from "../../ui/hooks/useOnIncrease";
import { Icon } from "../../ui/Icon";
import { useTitle } from "../../ui/page/useTitle";
import { useOwnGame } from "../ownGames";
import { placeOf } from "../seats/places";
import { t } from "../texts";
import { SharedRoom } from "./SharedRoom";

/** A friendly game around one device. */
export function FriendlySharedRoom({ latest, you }: { latest: RoomView; you: RoomYou }) {
  const { id, rules, rematch } = latest;
  const [run, busy] = useCommand(id);
  const newGame = `/play/${rules.game}`;
  const toRematch = () => navigate(`/r/${rematch}`, true);
  useTitle(latest.seats.map(({ name }) => name).join(" – "));
  useOwnGame(latest, you.seats.find((seat) => !placeOf(latest, seat)) ?? you.seat);
  useOnIncrease(rematch ? 1 : 0, toRematch);

  async function abandon() {
    if (await run({ type: "abandon" })) navigate(newGame, true);
  }

  const head = (
    <a href={newGame}>
      <Icon name="back" />
      <h1>{gameNamed(rules.game).words.name}</h1>
    </a>
  );
  const welcome = (
    <Button look="plain" onClick={abandon}>
      {t.abandon}
    </Button>
  );
  const afterwards = latest.outcome ? (
    <>
      <Button
        look="primary"
        disabled={busy}
        onClick={rematch ? toRematch : () => run({ type: "rematch" })}
      >
        {t.rematch}
      </Button>
      {latest.history.length > 0 && (
        <a class="button" href={`/replay/${id}`} aria-label={t.replay}>
          <Icon name="rewind" />
        </a>
      )}
    </>
  ) : (
    <a class="button primary" href={newGame}>
      {t.newGame}
    </a>
  );
  return <SharedRoom {...{ latest, you, head, welcome, afterwards }} />;
}
