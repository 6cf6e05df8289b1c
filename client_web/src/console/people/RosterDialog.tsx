import { useEffect, useState } from "preact/hooks";
import { GAMES } from "../../games";
import { language, locale } from "../../language";
import { server } from "../../net/connection";
import { fetchJson } from "../../net/http";
import { randomHex } from "../../net/identity";
import { refusalText } from "../../net/refusals";
import type { Failure, Refused } from "../../net/requests";
import type { RosterPerson, RosterPreview, RosterProblem, TournamentView } from "../../net/wire";
import { cupName } from "../../tournament/model/names";
import { Button } from "../../ui/controls/Button";
import { Confirm } from "../../ui/controls/Dialog";
import { EncodingChoice } from "../../ui/controls/EncodingChoice";
import { FileButton } from "../../ui/controls/FileButton";
import { Checkbox, Select } from "../../ui/controls/fields";
import { showRefusal } from "../../ui/messages/toasts";
import { polishProblems, t } from "./peopleTexts";

const TYPING_MS = 400;
const MOST_BYTES = 5 * 2 ** 20;
const ROWS_SHOWN = 500;
const REPEATS_SHOWN = 3;
const ENDINGS = ".csv,.txt,.tsv,.xlsx,.xls,.ods";

/** The server's answer about one `source`: a preview, or the code of a refusal. */
interface Answer {
  id: string;
  list: Blob;
  preview?: RosterPreview;
  fault?: Failure;
}

/** Opens the dialog. While `urgent`, a second button goes straight to choosing a file. */
export function RosterButton({
  tournament,
  urgent,
}: {
  tournament: TournamentView;
  urgent: boolean;
}) {
  const [opened, open] = useState<{ file?: File } | null>(null);
  if (!server.value?.organiser) return null;
  return (
    <>
      <Button look={urgent ? "primary" : undefined} onClick={() => open({})}>
        {t.add}
      </Button>
      {urgent && (
        <FileButton label={t.fromFile} accept={ENDINGS} onPick={(file) => open({ file })} />
      )}
      {opened && <RosterDialog tournament={tournament} {...opened} onClose={() => open(null)} />}
    </>
  );
}

function problemText({ code, row, value, sentence }: RosterProblem): string {
  const polish = language.value === "pl" && polishProblems[code](value);
  return polish ? `${row === null ? "" : t.inRow(row)}${polish}` : sentence;
}

/** Names that occur twice: namesakes, or a row pasted twice, whose opponent would wait in vain. */
function repeatedNames(people: RosterPerson[]): string[] {
  const [seen, repeated] = [new Set<string>(), new Set<string>()];
  for (const { name, known } of people) if (!known) (seen.has(name) ? repeated : seen).add(name);
  return [...repeated];
}

/** A list and how to decode it. The id ties a preview to both, and makes the import count once. */
function sourceOf(list: Blob | undefined, chosenEncoding = "") {
  if (!list || !(list.size || list instanceof File)) return null;
  return { list, encoding: list instanceof File ? chosenEncoding : "utf-8", id: randomHex(8) };
}

function upload(tournament: string, query: string, list?: Blob) {
  const path = `/api/tournaments/${tournament}/roster?${query}` as const;
  return fetchJson<"POST /api/tournaments/{id}/roster">(path, list);
}

function RosterDialog(props: { tournament: TournamentView; file?: File; onClose(): void }) {
  const { tournament, onClose } = props;
  const [preferred, prefer] = useState<Record<string, number>>({});
  const chosenCups = `cups=${Object.values(preferred)}`;
  const categories = GAMES.map((game) => ({
    game,
    cups: tournament.cups.filter(
      ({ rules, status }) => rules.game === game.id && status === "entries",
    ),
  })).filter(({ cups }) => cups.length > 1);
  const [source, setSource] = useState(() => sourceOf(props.file));
  const [answer, setAnswer] = useState<Answer | null>(null);
  const [present, setPresent] = useState(false);
  const [again, setAgain] = useState(false);
  const offer = (list?: Blob) => setSource(sourceOf(list));

  useEffect(() => {
    if (!source) return;
    const { id, list, encoding } = source;
    let wanted = true;
    const timer = setTimeout(
      () => {
        if (list.size > MOST_BYTES) return setAnswer({ id, list, fault: "too_large" });
        upload(tournament.id, `${chosenCups}&encoding=${encoding}`, list)
          .then((preview) => wanted && setAnswer({ id, list, preview }))
          .catch((error: Refused) => wanted && setAnswer({ id, list, fault: error.code }));
      },
      list instanceof File ? 0 : TYPING_MS,
    );
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [tournament.id, chosenCups, source]);

  const { preview, fault } = answer?.id === source?.id && answer ? answer : {};
  const file = source?.list instanceof File ? source.list : null;
  // Judged by the last answer, so that the choice keeps its focus while the file is read again.
  const isText = source?.encoding || (answer?.list === file && answer.preview?.encoding);
  const known = preview?.people.filter((person) => person.known).length ?? 0;
  const count = (preview?.people.length ?? 0) - (again ? 0 : known);
  const repeated = repeatedNames(preview?.people ?? []);
  const flags = `${present ? "&present" : ""}${again ? "&again" : ""}`;
  const query = `&store=${source?.id}&encoding=${preview?.encoding ?? ""}${flags}`;
  const store = () =>
    upload(tournament.id, chosenCups + query, source?.list).catch((error) => {
      showRefusal(error);
      return null;
    });

  return (
    <Confirm
      title={t.add}
      action={count && !preview?.problems.length ? t.store(count) : t.storeUncounted}
      disabled={!count || Boolean(preview?.problems.length)}
      onConfirm={store}
      onClose={onClose}
    >
      {!file && (
        <label class="field">
          <span>{t.paste}</span>
          <textarea
            rows={4}
            autofocus
            onInput={(event) => offer(new Blob([event.currentTarget.value]))}
          />
          <small>{t.pasteHint}</small>
        </label>
      )}
      <div class="row">
        {file && <strong class="file-name">{file.name}</strong>}
        <FileButton label={file ? t.otherFile : t.file} accept={ENDINGS} onPick={offer} />
        {file && <Button onClick={() => offer()}>{t.pasteInstead}</Button>}
      </div>
      <p class={fault ? "notice" : "muted"} role="status" hidden={!source}>
        {preview ? t.found(preview.people.length) : fault ? refusalText(fault) : t.reading}
      </p>
      {file && isText && (
        <EncodingChoice
          value={source?.encoding ?? ""}
          used={preview?.encoding}
          suspect={preview?.problems.some(({ code }) => code === "bad_encoding") ?? false}
          onChange={(encoding) => setSource(sourceOf(file, encoding))}
        />
      )}
      {preview && preview.problems.length > 0 && (
        <div class="notice stack" role="alert">
          <strong>{t.mend}</strong>
          {preview.problems.map(problemText).map((line) => (
            <p key={line}>{line}</p>
          ))}
        </div>
      )}
      {preview && preview.people.length > 0 && (
        <>
          <div class="halves">
            {categories.map(({ game, cups }) => (
              <Select
                key={game.id}
                label={t.category(game.words.name)}
                value={preferred[game.id] ?? -1}
                options={cups.map((cup) => [cup.id, cupName(cup)] as const)}
                onChange={(cup) => prefer({ ...preferred, [game.id]: cup })}
              />
            ))}
          </div>
          {repeated.length > 0 && (
            <p class="notice">
              {t.repeated(repeated.slice(0, REPEATS_SHOWN).join(", "), repeated.length)}
            </p>
          )}
          <Rows tournament={tournament} preview={preview} />
          <div>
            <Checkbox label={t.markPresent} checked={present} onChange={setPresent} />
            {known > 0 && <Checkbox label={t.again(known)} checked={again} onChange={setAgain} />}
          </div>
        </>
      )}
    </Confirm>
  );
}

function Rows({ tournament, preview }: { tournament: TournamentView; preview: RosterPreview }) {
  const { people, ignored } = preview;
  const cups = (ids: number[]) => tournament.cups.filter(({ id }) => ids.includes(id)).map(cupName);
  const [dated, grouped] = [people.some(({ born }) => born), people.some(({ group }) => group)];
  const day = (born: string) =>
    new Date(born).toLocaleDateString(locale(), { dateStyle: "medium", timeZone: "UTC" });
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it
    <section class="preview" tabIndex={0} aria-label={t.preview}>
      {ignored.length > 0 && <small>{t.ignored(ignored.join(", "))}</small>}
      <table>
        <thead>
          <tr>
            {[t.row, t.name, dated && t.born, grouped && t.group, t.cups].map(
              (heading) => heading && <th key={heading}>{heading}</th>,
            )}
          </tr>
        </thead>
        <tbody>
          {people.slice(0, ROWS_SHOWN).map((person) => (
            <tr key={person.row}>
              <td>{person.row}</td>
              <td>
                <strong>{person.name}</strong> {person.known && <small>({t.known})</small>}
              </td>
              {dated && <td>{person.born && day(person.born)}</td>}
              {grouped && <td>{person.group}</td>}
              <td>{cups(person.cups).join(", ") || "—"}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {people.length > ROWS_SHOWN && <small>{t.andMore(people.length - ROWS_SHOWN)}</small>}
    </section>
  );
}
