import { shareableUrl } from "../../net/links";
import { spacedCode } from "../../tournament/model/names";
import { Qr } from "../../ui/share/Qr";

/** A player's card, to scan or to type from the screen. */
export function CardCode({ tournament, code }: { tournament: string; code: string }) {
  return (
    <>
      <Qr text={shareableUrl(`/t/${tournament}#card=${code}`)} />
      <strong class="code">{spacedCode(code)}</strong>
    </>
  );
}
