import { useEffect, useState } from "preact/hooks";
import { fetchJson } from "../net/http";
import { scannedCard, tableCode } from "../net/identity";
import type { Failure, Refused } from "../net/requests";
import { navigate } from "../router";
import { useForm } from "../ui/commands/useForm";
import { LineForm } from "../ui/controls/LineForm";
import { ErrorPage, Placeholder } from "../ui/page/Placeholder";
import { t } from "./texts";

const RETRY_MS = 2000;
/** A card's code has nine characters, and a tournament's has six. */
const CARD = /^(\W*\w){9}\W*$/;
/** A table's code is the tournament's, and six characters more. */
const TABLE = /^(\w{6})(\w{6})$/;

async function pathOf(typed: string): Promise<string> {
  const [, code = typed, invitation] = typed.replace(/\W/g, "").match(TABLE) ?? [];
  const { id } = await fetchJson<"GET /api/codes/{code}">(`/api/codes/${encodeURIComponent(code)}`);
  if (!invitation) return `/t/${id}`;
  tableCode.value = { tournament: id, code: invitation };
  return `/table/${id}`;
}

export function JoinCodeForm() {
  const { attempt, state } = useForm({ not_found: t.wrongCode });
  // A card works in its own tournament alone, so it waits here for that tournament's code.
  const [card, setCard] = useState<string | null>(null);
  async function open(code: string) {
    if (CARD.test(code)) return setCard(code);
    const page = await attempt(pathOf(code));
    if (page && card) scannedCard.value = { page, code: card };
    if (page) navigate(page);
    return page;
  }
  return (
    <div class="stack">
      <LineForm label={t.code} action={t.open} maxLength={40} kind="code" onSubmit={open} />
      {card && (
        <p class="notice" role="alert">
          {t.nowJoinCode}
        </p>
      )}
      {state}
    </div>
  );
}

export function JoinCodePage({ code }: { code: string }) {
  const [refusal, setRefusal] = useState<Failure>();
  useEffect(() => {
    let shown = true;
    function open() {
      if (!shown) return;
      pathOf(code).then(
        (path) => shown && navigate(path, true),
        ({ code }: Refused) =>
          code === "unreachable" ? setTimeout(open, RETRY_MS) : setRefusal(code),
      );
    }
    open();
    return () => {
      shown = false;
    };
  }, [code]);
  if (refusal !== "not_found") return <Placeholder refusal={refusal} />;
  return (
    <ErrorPage why={t.wrongCode}>
      <div class="card another-code">
        <JoinCodeForm />
      </div>
    </ErrorPage>
  );
}
