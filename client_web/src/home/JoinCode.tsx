import { useEffect, useState } from "preact/hooks";
import { fetchJson } from "../net/http";
import type { Refused } from "../net/requests";
import { go } from "../router";
import { Absent } from "../ui/Absent";
import { LineForm } from "../ui/LineForm";
import { explain } from "../ui/refusals";
import { toast } from "../ui/toasts";
import { t } from "./texts";

async function open(code: string, replace: boolean): Promise<void> {
  const { id } = await fetchJson<{ id: string }>(`/api/codes/${encodeURIComponent(code)}`);
  go(`/t/${id}`, replace);
}

export function JoinCodeForm() {
  const submit = (code: string) =>
    open(code, false).catch((error: Refused) => {
      toast(error.code === "not_found" ? t.wrongCode : explain(error.code));
      return null;
    });
  return <LineForm label={t.code} action={t.open} maxLength={12} onSubmit={submit} />;
}

export function JoinCodePage({ code }: { code: string }) {
  const [refusal, setRefusal] = useState<string>();
  useEffect(() => {
    open(code, true).catch((error: Refused) => setRefusal(error.code));
  }, [code]);
  return <Absent refusal={refusal} />;
}
