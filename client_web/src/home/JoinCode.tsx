import { useEffect, useState } from "preact/hooks";
import { fetchJson } from "../net/http";
import type { Failure, Refused } from "../net/requests";
import { navigate } from "../router";
import { useForm } from "../ui/commands/useForm";
import { LineForm } from "../ui/controls/LineForm";
import { ErrorPage, Placeholder } from "../ui/page/Placeholder";
import { t } from "./texts";

const RETRY_MS = 2000;

async function pathOf(code: string): Promise<string> {
  const { id } = await fetchJson<"GET /api/codes/{code}">(`/api/codes/${encodeURIComponent(code)}`);
  return `/t/${id}`;
}

export function JoinCodeForm() {
  const { attempt, state } = useForm({ not_found: t.wrongCode });
  async function open(code: string) {
    const path = await attempt(pathOf(code));
    if (path) navigate(path);
    return path;
  }
  return (
    <div class="stack">
      <LineForm label={t.code} action={t.open} maxLength={12} kind="code" onSubmit={open} />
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
