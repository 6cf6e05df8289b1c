/** Takes a list, previews it, and imports exactly what the preview shows. */
import { useState } from "preact/hooks";
import { refusalText } from "../../net/refusals";
import type { Refused } from "../../net/requests";
import type { ReviewRow, RosterReview, TournamentView } from "../../net/wire";
import { Button } from "../../ui/controls/Button";
import { Confirm } from "../../ui/controls/Dialog";
import { EncodingChoice } from "../../ui/controls/EncodingChoice";
import { FileButton } from "../../ui/controls/FileButton";
import { Checkbox } from "../../ui/controls/fields";
import { reveal } from "../../ui/layout/reveal";
import { showRefusal } from "../../ui/messages/toasts";
import { common } from "../../ui/texts";
import { Columns, Sheets } from "./Columns";
import { CupCounts } from "./CupCounts";
import { remember } from "./lastList";
import { Missing } from "./Missing";
import { Problems, Questions } from "./Questions";
import { RowDialog } from "./RowDialog";
import { RowTable } from "./RowTable";
import { countOf, type Kind } from "./rows";
import { type Choose, ENDINGS, pasted, picked, type Source } from "./source";
import { kinds, t } from "./texts";
import { useReview } from "./useReview";

interface Props {
  tournament: TournamentView;
  first: Source | null;
  onClose(): void;
}

function actionText(review: RosterReview | undefined, removed: number): string | null {
  if (!review || review.problems.length) return null;
  const [added, changed] = [countOf(review.rows, "new"), countOf(review.rows, "changed")];
  if (!changed && !removed) return added ? t.store(added) : null;
  const parts = [
    added && t.toAdd(added),
    changed && t.toChange(changed),
    removed && t.toRemove(removed),
  ];
  const text = parts.filter(Boolean).join(", ");
  return text.charAt(0).toUpperCase() + text.slice(1);
}

function summary({ rows, missing }: RosterReview): string {
  const found = t.found(rows.filter(({ person }) => person).length);
  if (!rows.some(({ known }) => known)) return found;
  const counts = (["new", "changed", "unchanged"] as const).map(
    (kind) => `${kinds[kind]}: ${countOf(rows, kind)}`,
  );
  return [found, ...counts, ...(missing.length ? [t.gone(missing.length)] : [])].join(" · ");
}

export function RosterDialog({ tournament, first, onClose }: Props) {
  const [source, setSource] = useState(first);
  const [typing, setTyping] = useState(first === null);
  const [preferred, prefer] = useState<Record<string, number>>({});
  const [ticked, tick] = useState<number[]>([]);
  const [present, setPresent] = useState(false);
  const [kind, showKind] = useState<Kind>("all");
  const [edited, edit] = useState<ReviewRow | null>(null);
  const [stage, setStage] = useState<"open" | "storing" | "stale">("open");
  const { review, fault, ready, askAgain, store } = useReview(
    tournament.id,
    source,
    Object.values(preferred),
  );

  const choose: Choose = (...changes) =>
    setSource(
      (old) =>
        old && { ...old, choices: changes.reduce((all, change) => change(all), old.choices) },
    );
  function offer(list: Source | null, typed: boolean) {
    setSource(list);
    setTyping(typed);
    tick([]);
    showKind("all");
    setStage("open");
  }
  const removable = new Set(review?.missing.flatMap(({ entry, drawn }) => (drawn ? [] : entry)));
  const removed = ticked.filter((entry) => removable.has(entry));
  const action = actionText(review, removed.length);

  async function confirm() {
    if (!source || !ready || !action || stage === "storing") return null;
    setStage("storing");
    try {
      const done = await store(removed, present);
      if (done) remember(tournament.id, source, done);
      return done;
    } catch (error) {
      const stale = (error as Refused).code === "stale";
      setStage(stale ? "stale" : "open");
      if (stale) askAgain();
      else showRefusal(error as Refused);
      return null;
    }
  }

  const people = review?.rows.filter(({ person }) => person).length ?? 0;
  const added = countOf(review?.rows ?? [], "new");
  const parts = review && { tournament, review, choose };
  return (
    <>
      <Confirm
        title={t.add}
        action={action ?? (people && !review?.problems.length ? t.nothingToDo : t.storeUncounted)}
        disabled={!ready || !action || stage === "storing"}
        onConfirm={confirm}
        onClose={onClose}
      >
        {typing && (
          <label class="field">
            <span>{t.paste}</span>
            <textarea
              rows={4}
              autofocus
              onInput={(event) => offer(pasted(event.currentTarget.value), true)}
            />
            <small>{t.pasteHint}</small>
          </label>
        )}
        <div class="row">
          {!typing && <strong class="file-name">{source?.fileName ?? t.pasted}</strong>}
          <FileButton
            label={typing ? t.file : t.otherFile}
            accept={ENDINGS}
            onPick={async (file) => offer(await picked(file), false)}
          />
          {!typing && <Button onClick={() => offer(null, true)}>{t.pasteInstead}</Button>}
        </div>
        <p class={fault ? "notice row spread" : "muted"} role="status" hidden={!source}>
          {fault ? refusalText(fault) : ready && review ? summary(review) : t.reading}
          {fault && fault !== "too_large" && <Button onClick={askAgain}>{common.retry}</Button>}
        </p>
        {source?.fileName && (source.encoding || review?.encoding) && (
          <EncodingChoice
            value={source.encoding}
            used={review?.encoding}
            suspect={review?.problems.some(({ code }) => code === "bad_encoding") ?? false}
            onChange={(encoding) => setSource({ ...source, encoding, choices: {} })}
          />
        )}
        {parts && source && (
          <div class="roster stack" aria-busy={!ready}>
            <Problems {...parts} onEdit={edit} />
            <Sheets {...parts} chosen={source.choices.reading?.sheets} />
            <Columns cups={tournament.cups} {...parts} reading={source.choices.reading} />
            <Questions {...parts} onEdit={edit} onShow={showKind} />
            <Missing missing={parts.review.missing} ticked={removed} onTick={tick} />
            <CupCounts {...parts} preferred={preferred} onPrefer={prefer} onShow={showKind} />
            <RowTable
              {...parts}
              leftOut={source.choices.reading?.left_out}
              kind={kind}
              onShow={showKind}
              onEdit={edit}
            />
            {added > 0 && (
              <Checkbox
                label={added < people ? t.markNewPresent : t.markPresent}
                checked={present}
                onChange={setPresent}
              />
            )}
          </div>
        )}
        {stage === "stale" && (
          <p class="notice" role="alert" ref={reveal}>
            {t.stale}
          </p>
        )}
      </Confirm>
      {parts && edited && <RowDialog {...parts} row={edited} onClose={() => edit(null)} />}
    </>
  );
}
