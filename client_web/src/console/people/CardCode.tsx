import { shareable } from "../../net/connection";
import { spacedCode } from "../../tournament/wording";
import { Qr } from "../../ui/Qr";

/** A player's card, to scan or to type from the screen. */
export function CardCode({ tournament, code }: { tournament: string; code: string }) {
  return (
    <>
      <Qr text={shareable(`/t/${tournament}#card=${code}`)} />
      <strong class="code">{spacedCode(code)}</strong>
    </>
  );
}
