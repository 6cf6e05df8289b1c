/** Whom a judge should look at before the draw: misfits, blanks, and likely double entries. */
import { gameId, gameNamed } from "../../games";
import type { CupView, Desk, Person, TournamentView } from "../../net/wire";
import { useCommand } from "../../ui/commands/useCommand";
import { Button } from "../../ui/controls/Button";
import { columnNames, lackingText } from "../categories/words";
import { ReadAgainButton } from "../roster/RosterButton";
import { PlaceButtons } from "./CategoryButtons";
import { type Filter, isDouble, isDrawn, isIncomplete, isMisfit } from "./filters";
import { t } from "./listTexts";
import { namesText } from "./namesText";

interface Props {
  tournament: TournamentView;
  desk: Desk;
  /** The cups that are meant. */
  cups: CupView[];
}

function peopleToCheck({ tournament, desk, cups }: Props) {
  const games: string[] = cups.map(({ rules }) => gameId(rules));
  const inGames = (person: Person) => person.misfits.some(({ game }) => games.includes(game));
  const inCups = (person: Person) => cups.some(({ id }) => person.cups.includes(id));
  const undrawn = desk.people.filter((each) => inCups(each) && !isDrawn(tournament, each));
  return {
    misfits: desk.people.filter((each) => isMisfit(each) && inGames(each)),
    // A whole column that is missing has a notice of its own.
    incomplete: desk.lacking.length ? [] : undrawn.filter(isIncomplete),
    doubles: undrawn.filter(isDouble),
  };
}

/** The console's notices, each of which leads to its people. */
export function EntryWarnings(props: Props & { shown?: Filter; onShow(filter: Filter): void }) {
  const { tournament, desk, shown, onShow } = props;
  const { misfits, incomplete, doubles } = peopleToCheck(props);
  const notices = [
    ["misfits", misfits.length],
    ["incomplete", incomplete.length],
    ["doubles", doubles.length],
  ] as const;
  return (
    <>
      {desk.lacking.length > 0 && (
        <div class="notice row spread">
          <p>{lackingText(desk.lacking)}</p>
          <ReadAgainButton tournament={tournament} />
        </div>
      )}
      {notices.map(
        ([filter, count]) =>
          count > 0 &&
          filter !== shown && (
            <div key={filter} class="notice row tight spread">
              <strong>
                {t[filter]}: {count}
              </strong>
              <Button
                look="small"
                aria-label={`${t.look}: ${t[filter]}`}
                onClick={() => onShow(filter)}
              >
                {t.look}
              </Button>
            </div>
          ),
      )}
    </>
  );
}

/** The warnings in the dialog of a draw, which name the people. */
export function DrawWarnings(props: Props) {
  const { tournament, desk } = props;
  const { misfits, incomplete, doubles } = peopleToCheck(props);
  return (
    <>
      {misfits.length > 0 && (
        <div class="notice doubt stack">
          <strong>{t.misfitCount(misfits.length)}</strong>
          <p>{desk.lacking.length ? lackingText(desk.lacking) : namesText(misfits)}</p>
          <PlaceButtons tournament={tournament} people={misfits} />
          <small>{t.drawnAsTheyAre}</small>
        </div>
      )}
      {incomplete.length > 0 && (
        <div class="notice doubt stack">
          <strong>
            {t.incomplete}: {incomplete.length}
          </strong>
          <p>{namesText(incomplete)}</p>
          <small>{t.incompleteHint}</small>
        </div>
      )}
      {doubles.length > 0 && (
        <div class="notice doubt stack">
          <strong>{t.doubleCount(doubles.length)}</strong>
          <p>{namesText(doubles)}</p>
        </div>
      )}
    </>
  );
}

/** The warnings about one person, with the buttons that settle them. */
export function PersonWarnings(props: { tournament: TournamentView; person: Person }) {
  const { tournament, person } = props;
  const [run, busy] = useCommand(tournament.id);
  const edit = (changes: object) => run({ type: "edit_entries", entries: [person.id], ...changes });
  const reasons = (["none", "two"] as const).flatMap((why) => {
    const games = person.misfits.filter((each) => each.why === why);
    return games.length
      ? t[why](games.map(({ game }) => gameNamed(game).words.name).join(", "))
      : [];
  });
  return (
    <>
      {isMisfit(person) && (
        <div class="notice doubt stack">
          <p>{reasons.join(". ")}</p>
          <PlaceButtons tournament={tournament} people={[person]} />
        </div>
      )}
      {isIncomplete(person) && <p class="notice doubt">{t.lacks(columnNames(person.lacking))}</p>}
      {isDouble(person) && (
        <div class="notice doubt stack">
          <p>{t.maybeDouble}</p>
          <div class="row">
            {!isDrawn(tournament, person) && (
              <Button look="small" disabled={busy} onClick={() => edit({ remove: true })}>
                {t.removeDouble}
              </Button>
            )}
            <Button look="small" disabled={busy} onClick={() => edit({ namesake: true })}>
              {t.namesake}
            </Button>
          </div>
        </div>
      )}
    </>
  );
}
