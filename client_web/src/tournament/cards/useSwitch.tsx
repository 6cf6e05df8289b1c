import { useState } from "preact/hooks";
import { useCommand } from "../../ui/commands/useCommand";
import { lazy } from "../../ui/page/lazy";
import { changesPerson, type Held, isPlaying, type Viewer } from "./held";

const SwitchDialog = lazy(async () => (await import("./SwitchDialog")).SwitchDialog, null);

/** Every way in which a phone becomes somebody else. The caller renders `dialog`. */
export function useSwitch(viewer: Viewer) {
  const [run] = useCommand(viewer.tournament.id);
  const [question, setQuestion] = useState<{ code: string; answer(yes: boolean): void }>();

  /** Resolves to whether the card may be claimed, after asking if it is somebody else's. */
  async function mayClaim(code: string): Promise<boolean> {
    if (!changesPerson(viewer.you, code)) return true;
    const agreed = await new Promise<boolean>((answer) => setQuestion({ code, answer }));
    setQuestion(undefined);
    return agreed;
  }

  /** A tap on a person's own name needs no question, unless it leaves a game. */
  async function switchTo({ own: { card } }: Held): Promise<boolean> {
    if (isPlaying(viewer) && !(await mayClaim(card))) return false;
    return (await run({ type: "claim_card", code: card })) !== null;
  }

  const dialog = question && (
    <SwitchDialog {...viewer} code={question.code} onAnswer={question.answer} />
  );
  return { mayClaim, switchTo, dialog };
}
