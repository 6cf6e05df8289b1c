import { status } from "../../net/connection";
import { shareableUrl, typedAddress } from "../../net/links";
import type { TournamentView } from "../../net/wire";
import { Logo } from "../../tournament/Logo";
import { spacedCode } from "../../tournament/model/names";
import { Icon } from "../../ui/Icon";
import { FitText } from "../../ui/layout/FitText";
import { Qr } from "../../ui/share/Qr";
import { t } from "../texts";

/** The tournament's name, the scene's title, and how to join. */
export function Header(props: {
  tournament: TournamentView;
  title: string;
  page?: string;
  paused: boolean;
}) {
  const { id, name, code } = props.tournament;
  return (
    <header class="hall-header">
      <Logo tournament={props.tournament} />
      <div>
        <FitText text={name} />
        <h1>
          <FitText text={props.title} />
        </h1>
      </div>
      <p class="hall-link" role="status">
        {status.value !== "online" && t.offline}
      </p>
      {props.paused && (
        <p class="hall-held" role="img" aria-label={t.scenePaused}>
          <Icon name="pause" />
        </p>
      )}
      {props.page && <p class="hall-page">{props.page}</p>}
      <p class="hall-join">
        <small>{typedAddress()}</small>
        <b>{spacedCode(code)}</b>
      </p>
      <Qr text={shareableUrl(`/t/${id}`)} />
    </header>
  );
}
