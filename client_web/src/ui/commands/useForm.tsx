import { useState } from "preact/hooks";
import { status } from "../../net/connection";
import { type RefusalTexts, refusalText } from "../../net/refusals";
import { type Failure, Refused } from "../../net/requests";
import { guardUntil } from "../browser/tapGuard";
import { useTimeout } from "../hooks/useTimeout";
import { reveal } from "../layout/reveal";
import { common } from "../texts";

/** On a live connection, a request that takes this long is waiting for its turn. */
const IN_LINE_MS = 2000;

function Sending() {
  const [late, setLate] = useState(false);
  useTimeout(IN_LINE_MS, status.value, () => setLate(true));
  return late && status.value === "online" ? (
    <p key="line" ref={reveal} class="notice" role="status">
      {common.inLine}
    </p>
  ) : (
    <p class="muted late">{common.sending}</p>
  );
}

/**
 * A form's request. Its `state` goes under the fields and says that the request is on its way, or
 * why it was refused: unlike a toast, that stays for as long as a slow reader needs.
 */
export function useForm(ownTexts?: RefusalTexts) {
  const [{ busy = false, refusal }, set] = useState<{ busy?: boolean; refusal?: Failure }>({});
  async function attempt<T>(request: Promise<T>): Promise<T | null> {
    set({ busy: true });
    try {
      const answer = await guardUntil(request);
      set({});
      return answer;
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      set({ refusal: error.code });
      return null;
    }
  }
  const state = refusal ? (
    <p key="refusal" ref={reveal} class="notice refusal" role="alert">
      {refusalText(refusal, { too_many: common.full, ...ownTexts })}
    </p>
  ) : (
    busy && <Sending key="busy" />
  );
  return { attempt, busy, state };
}
