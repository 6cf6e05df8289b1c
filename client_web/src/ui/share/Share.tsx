import { useRef } from "preact/hooks";
import { Button } from "../controls/Button";
import { toast } from "../messages/toasts";
import { lazy } from "../page/lazy";
import { common } from "../texts";

const Qr = lazy(async () => (await import("./Qr")).Qr);

export function Share({ link }: { link: string }) {
  const field = useRef<HTMLInputElement>(null);
  function copy() {
    // `navigator.clipboard` is missing on a plain-HTTP address.
    field.current?.select();
    if (document.execCommand("copy")) toast(common.copied);
  }
  return (
    <div class="share">
      <Qr text={link} />
      <div class="row tight">
        <input ref={field} type="text" readOnly value={link} aria-label={common.link} />
        <Button onClick={copy}>{common.copy}</Button>
      </div>
    </div>
  );
}
