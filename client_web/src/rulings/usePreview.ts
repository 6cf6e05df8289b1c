import { useEffect, useState } from "preact/hooks";
import { ask } from "../net/requests";
import type { Answers, CupView, Question } from "../net/wire";
import { showRefusal } from "../ui/messages/toasts";

/** The answer to a question about a cup, asked again whenever the cup changes. */
export function usePreview<Type extends Question["type"]>(
  tournament: string,
  cup: CupView,
  question: (Question & { type: Type }) | null,
): Answers[Type] | null {
  const [preview, setPreview] = useState<Answers[Type] | null>(null);
  useEffect(() => {
    if (question) ask<Type>(tournament, question).then(setPreview).catch(showRefusal);
  }, [tournament, cup, JSON.stringify(question)]);
  return preview;
}
