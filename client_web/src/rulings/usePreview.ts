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
  const [preview, setPreview] = useState<Answers[Type] | null>(null);
  useEffect(() => {
    if (question) ask<Type>(id, question).then(setPreview).catch(showRefusal);
  }, [id, cup, record.length, JSON.stringify(question)]);
  return preview;
}
