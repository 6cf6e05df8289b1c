import { shareableUrl } from "../../net/links";
import { spacedCode } from "../../tournament/model/names";
import { Share } from "../../ui/share/Share";

/** A player's card, to scan, to type, or to send to somebody at home. */
export function CardCode({ tournament, code }: { tournament: string; code: string }) {
  return (
    <>
      <Share link={shareableUrl(`/t/${tournament}#card=${code}`)} />
      <strong class="code">{spacedCode(code)}</strong>
    </>
  );
}
