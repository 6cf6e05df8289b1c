import { useEffect, useState } from "preact/hooks";
import { status } from "../../net/connection";
import { fetchJson } from "../../net/http";
import type { DayPlan, PlannedDay } from "../../net/wire";

/** The server's plan of a day. There is none while it is asked, or if it cannot be had. */
export function usePlan(day: PlannedDay): DayPlan | null {
  const [answer, setAnswer] = useState<{ asked: string; plan: DayPlan } | null>(null);
  const asked = JSON.stringify(day);
  const answered = answer?.asked === asked;
  useEffect(() => {
    if (answered || !day.cups.length) return;
    let wanted = true;
    fetchJson<"POST /api/plan">("/api/plan", new Blob([asked]), { withKey: false }).then(
      (plan) => wanted && setAnswer({ asked, plan }),
      () => {}, // a plan only informs, and the server checks each setting again when it is sent
    );
    return () => {
      wanted = false;
    };
  }, [asked, status.value]);
  return answered ? answer.plan : null;
}
