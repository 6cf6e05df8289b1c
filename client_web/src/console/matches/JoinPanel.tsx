import { ConnectionCheck } from "../../lan/ConnectionCheck";
import { PhoneCheckLink } from "../../lan/PhoneCheckLink";
import { shareableUrl, typedAddress } from "../../net/links";
import type { Network, TournamentView } from "../../net/wire";
import { spacedCode } from "../../tournament/model/names";
import { Button } from "../../ui/controls/Button";
import { Share } from "../../ui/share/Share";
import { gamesForDevices } from "../devices/GamesField";
import { t as deviceTexts } from "../devices/texts";
import { t } from "./texts";

interface Props {
  tournament: TournamentView;
  /** Null for a judge who is not the organiser. */
  network: Network | null;
  onAddDevices(): void;
}

/** How players find the tournament: its link, its QR code and the code to type. */
export function JoinPanel({ tournament, network, onAddDevices }: Props) {
  const { id, code } = tournament;
  return (
    <section class="card stack">
      <h2>{t.joinHere}</h2>
      {network && <ConnectionCheck network={network} />}
      <Share link={shareableUrl(`/t/${id}`)} />
      <p>
        {t.orCode(typedAddress())} <strong class="code">{spacedCode(code)}</strong>
      </p>
      <a href={`/t/${id}`}>{t.publicPage}</a>
      <details>
        <summary>{t.phonesAndTablets}</summary>
        <div class="stack">
          <PhoneCheckLink />
          {gamesForDevices(tournament).length > 0 && (
            <Button look="small" onClick={onAddDevices}>
              {deviceTexts.add}
            </Button>
          )}
        </div>
      </details>
    </section>
  );
}
