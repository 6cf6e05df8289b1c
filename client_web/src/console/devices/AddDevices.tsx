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
import { useOnIncrease } from "../../ui/hooks/useOnIncrease";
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
  const code = desk.device_invitation?.code;
  const invite = () => run({ type: "invite_devices", games });
  useEffect(() => {
    invite();
    const renewing = setInterval(invite, RENEW_MS);
    return () => clearInterval(renewing);
  }, [games]);
  // Another judge who closes this window, or revokes a device, ends the code for everybody.
  useOnIncrease(Number(!code), invite);
  // Leaving the page ends it too, not only the window's buttons.
  useEffect(() => () => void run({ type: "stop_inviting_devices" }), []);

  const joined = tablesOf(tournament).filter((table) => !before.includes(table));
  return (
    <Dialog title={t.add} onClose={onClose}>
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
        <Button look="primary" onClick={onClose}>
          {common.done}
        </Button>
      </div>
    </Dialog>
  );
}
