import { useMemo, useRef } from "preact/hooks";
import { encode } from "uqr";
import { Button } from "./fields";
import { common } from "./texts";
import { toast } from "./toasts";

export function Qr({ text }: { text: string }) {
  const { size, outline } = useMemo(() => {
    const { size, data } = encode(text, { border: 2 });
    const cells = data.flatMap((row, y) =>
      row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
    );
    return { size, outline: cells.join("") };
  }, [text]);
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={common.qr}>
      <path d={outline} shape-rendering="crispEdges" />
    </svg>
  );
}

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
