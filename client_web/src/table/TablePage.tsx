import { useEffect, useState } from "preact/hooks";
import { tableCode, tableIn } from "../net/identity";
import { refusalText } from "../net/refusals";
import { type Failure, type Refused, send } from "../net/requests";
import { useStream } from "../net/streams";
import { navigate, path } from "../router";
import { Toasts, toast } from "../ui/messages/toasts";
import { Loading } from "../ui/page/Placeholder";
import { Frame } from "./Frame";
import { InUse, NotATable } from "./NotATable";
import { Table } from "./Table";
import { t } from "./texts";

/**
 * A device that is a numbered table, or is about to be one. Only a judge's code takes it to another
 * tournament.
 */
export function TablePage() {
  const id = tableCode.value?.tournament ?? tableIn.value ?? path.value.split("/")[2] ?? "";
  return (
    <>
      <main>
        <InTournament key={id} id={id} />
      </main>
      <Toasts />
    </>
  );
}

/** Keeps every address, and the back button, on this page. */
function useKiosk(id: string): void {
  const page = `/table/${id}`;
  const locked = tableIn.value === id;
  useEffect(() => {
    if (locked) navigate(page, true);
  }, [locked, page, path.value]);
  useEffect(() => {
    if (!locked) return;
    const stay = () => history.pushState(null, "", page);
    stay();
    addEventListener("popstate", stay);
    return () => removeEventListener("popstate", stay);
  }, [locked, page]);
}

/** Redeems the invitation that has brought this device here. Returns why that was refused. */
function useJoining(id: string, joined: boolean): Failure | undefined {
  const [refusal, setRefusal] = useState<Failure>();
  const code = tableCode.value?.code;
  useEffect(() => {
    if (!code) return;
    setRefusal(undefined);
    send(id, { type: "become_table", code }).catch(({ code: why }: Refused) => {
      const staysElsewhere = tableIn.peek() !== null && tableIn.peek() !== id;
      if (staysElsewhere) toast(refusalText(why, { bad_invitation: t.badCode }));
      if (staysElsewhere || why !== "device_in_use") tableCode.value = null;
      setRefusal(why);
    });
  }, [id, code]);
  useEffect(() => {
    if (!joined) return;
    tableIn.value = id;
    tableCode.value = null;
  }, [id, code, joined]);
  return refusal;
}

function InTournament({ id }: { id: string }) {
  const { view, you, refusal: missing } = useStream<"tournament">(id);
  const refusal = useJoining(id, Boolean(you?.table));
  const wasTable = tableIn.value === id;
  useKiosk(id);

  if (view && you?.table) return <Table tournament={view} table={you.table} />;
  if (refusal === "device_in_use") return <InUse />;
  if (missing) return <NotATable why={refusalText(missing, { not_found: t.deleted })} />;
  if (refusal) return <NotATable why={refusalText(refusal, { bad_invitation: t.badCode })} />;
  if (you && !tableCode.value) return <NotATable why={wasTable ? t.revoked : t.notATable} />;
  return (
    <Frame>
      <Loading />
    </Frame>
  );
}
