import { useEffect, useState } from "preact/hooks";
import { ask } from "../net/requests";
import type { Answers, CupView, Question, TournamentView } from "../net/wire";
import { showRefusal } from "../ui/messages/toasts";

/** The answer to a question about a cup, asked again whenever the cup changes or a ruling is made. */
export function usePreview<Type extends Question["type"]>(
  { id, record }: TournamentView,
  cup: CupView,
  question: (Question & { type: Type }) | null,
): Answers[Type] | null {
  const [answer, setAnswer] = useState<{ asked: string; preview: Answers[Type] } | null>(null);
  const asked = JSON.stringify(question);
  useEffect(() => {
    if (!question) return;
    ask<Type>(id, question)
      .then((preview) => setAnswer({ asked, preview }))
      .catch(showRefusal);
  }, [id, cup, record.length, asked]);
  return answer?.asked === asked ? answer.preview : null;
}
