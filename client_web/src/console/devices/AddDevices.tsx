import { useEffect, useState } from "preact/hooks";
import { gameId } from "../../games";
import { shareableUrl, typedAddress } from "../../net/links";
import type { Desk, TournamentView } from "../../net/wire";
import { existingCups } from "../../tournament/model/cups";
import { spacedCode } from "../../tournament/model/names";
import { isOnDevices } from "../../tournament/model/venue";
import { useCommand } from "../../ui/commands/useCommand";
import { Button } from "../../ui/controls/Button";
import { Dialog } from "../../ui/controls/Dialog";
import { Share } from "../../ui/share/Share";
import { common } from "../../ui/texts";
import { GamesField, gamesForDevices } from "./GamesField";
import { t } from "./texts";

/** Well within the half hour for which the server keeps a code. */
const RENEW_MS = 600_000;

/** The games that have no other table, or else those on phones, or else all. */
function likeliestGames(tournament: TournamentView): string[] {
  const possible = gamesForDevices(tournament);
  const cups = existingCups(tournament);
  const choices = [
    cups.filter((cup) => isOnDevices(tournament, cup)),
    cups.filter(({ venue }) => venue === "online"),
  ].map((some) => possible.filter((game) => some.some(({ rules }) => gameId(rules) === game)));
  return choices.find((games) => games.length) ?? possible;
}

const tablesOf = ({ devices }: TournamentView) =>
  devices.flatMap(({ table, revoked }) => (revoked ? [] : table));

export function AddDevices(props: { tournament: TournamentView; desk: Desk; onClose(): void }) {
  const { tournament, desk, onClose } = props;
  const [run] = useCommand(tournament.id);
  const [games, setGames] = useState(() => likeliestGames(tournament));
  const [before] = useState(() => tablesOf(tournament));
  useEffect(() => {
    const invite = () => run({ type: "invite_devices", games });
    invite();
    const renewing = setInterval(invite, RENEW_MS);
    return () => clearInterval(renewing);
  }, [games]);
  function close() {
    run({ type: "stop_inviting_devices" });
    onClose();
  }
  const code = desk.device_invitation?.code;
  const joined = tablesOf(tournament).filter((table) => !before.includes(table));
  return (
    <Dialog title={t.add} onClose={close}>
      <div class="pair add-devices">
        <div>{code && <Share link={shareableUrl(`/table/${tournament.id}#${code}`)} />}</div>
        <div>
          <p>{t.addHint}</p>
          <p>
            {t.scan(typedAddress())}{" "}
            {code && <strong class="code">{spacedCode(tournament.code + code)}</strong>}
          </p>
          <small>{t.whileOpen}</small>
          <GamesField tournament={tournament} games={games} onChange={setGames} />
        </div>
      </div>
      <div class="row spread foot">
        <strong role="status">{joined.length > 0 && t.joined(joined.join(", "))}</strong>
        <Button look="primary" onClick={close}>
          {common.done}
        </Button>
      </div>
    </Dialog>
  );
}
