import { Fit } from "../display/Fit";
import { shareable, status, typedAddress } from "../net/connection";
import type { Tournament } from "../net/protocol";
import { spacedCode } from "../tournament/wording";
import { Icon } from "../ui/Icon";
import { Qr } from "../ui/Qr";
import { t } from "./texts";

export function Masthead(props: {
  tournament: Tournament;
  title: string;
  page?: string;
  paused: boolean;
}) {
  const { id, name, code } = props.tournament;
  return (
    <header class="hall-masthead">
      <div>
        <Fit text={name} />
        <h1>
          <Fit text={props.title} />
        </h1>
      </div>
      <p class="hall-link" role="status">
        {status.value !== "online" && t.offline}
      </p>
      {props.paused && (
        <p class="hall-held" role="img" aria-label={t.held}>
          <Icon name="pause" />
        </p>
      )}
      {props.page && <p class="hall-page">{props.page}</p>}
      <p class="hall-join">
        <small>{typedAddress()}</small>
        <b>{spacedCode(code)}</b>
      </p>
      <Qr text={shareable(`/t/${id}`)} />
    </header>
  );
}
