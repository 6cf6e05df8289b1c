import { useState } from "preact/hooks";
import { organiserKey, randomHex, tableCode, tableIn, token } from "../net/identity";
import { navigate } from "../router";
import { Button } from "../ui/controls/Button";
import { Confirm } from "../ui/controls/Dialog";
import { useTitle } from "../ui/page/useTitle";
import { Frame } from "./Frame";
import { t } from "./texts";

function leave(): void {
  tableCode.value = null;
  tableIn.value = null;
  navigate("/", true);
}

export function NotATable({ why }: { why: string }) {
  useTitle(why);
  return (
    <Frame>
      <h1>{why}</h1>
      <p>{t.askJudge}</p>
      <Button onClick={leave}>{t.leave}</Button>
    </Frame>
  );
}

/** Becomes a new device, in every tab. The invitation outlives the reload, and is tried again. */
async function forgetEverything(): Promise<void> {
  token.value = randomHex(16);
  organiserKey.value = null;
  for (const key of Object.keys(localStorage)) {
    if (!/\.(token|language)$/.test(key)) localStorage.removeItem(key);
  }
  location.reload();
}

export function InUse() {
  const [asking, setAsking] = useState(false);
  useTitle(t.inUse);
  return (
    <Frame>
      <h1>{t.inUse}</h1>
      <p>{t.inUseHint}</p>
      <Button onClick={() => setAsking(true)}>{t.forget}</Button>
      <Button look="primary" onClick={leave}>
        {t.leave}
      </Button>
      {asking && (
        <Confirm
          title={t.forgetTitle}
          action={t.forget}
          onConfirm={forgetEverything}
          onClose={() => setAsking(false)}
        >
          <p>{t.forgetHint}</p>
        </Confirm>
      )}
    </Frame>
  );
}
