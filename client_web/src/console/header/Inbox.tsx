import type { ComponentChildren } from "preact";
import { timeOfDay } from "../../language";
import type { CupView, Desk, TournamentView } from "../../net/wire";
import { MoveToDevice } from "../../rulings/MoveToDevice";
import { TableMatter } from "../../rulings/TableMatter";
import { t as rulingTexts } from "../../rulings/texts";
import { isStranded, urgentMatter, whereText } from "../../rulings/urgentMatter";
import { useAuthority } from "../../rulings/useAuthority";
import type { MatchIds } from "../../tournament/model/matches";
import { allMatches, type CupMatch, playersOf } from "../../tournament/model/matches";
import { entryNames } from "../../tournament/model/names";
import { terms } from "../../tournament/model/terms";
import { reportCommand, resultName } from "../../tournament/tables/table";
import { play } from "../../ui/browser/sound";
import { useCommand } from "../../ui/commands/useCommand";
import { Button } from "../../ui/controls/Button";
import { useOnIncrease } from "../../ui/hooks/useOnIncrease";
import { t as floodTexts } from "../people/floodTexts";
import { cupMatter } from "../rounds/cupMatter";
import { holdsEverybodyUp } from "../rounds/progress";
import { t as consoleTexts } from "../texts";
import { t } from "./texts";

interface Props {
  tournament: TournamentView;
  cups: CupView[];
  desk: Desk | null;
  onPick(match: MatchIds): void;
  onShowPeople(): void;
  onShowWaves(): void;
}

interface Item {
  key: string;
  what: string;
  where?: string;
  action: ComponentChildren;
  /** Absences are listed last: they come by the dozen, and must not bury a call for the judge. */
  absence?: boolean;
}

/** What waits for the judge, in all of their cups. */
export function Inbox({ tournament, cups, desk, onPick, onShowPeople, onShowWaves }: Props) {
  const [run] = useCommand(tournament.id);
  const { mayRule, includesMe } = useAuthority(tournament);
  const names = (entries: number[]) => entryNames(tournament, entries);
  const resting = new Set(desk?.people.flatMap(({ id, marks }) => (marks.on_break ? id : [])));

  function itemFor({
    cup,
    match,
  }: CupMatch): [what: string, action: ComponentChildren] | undefined {
    const { table, missing } = match;
    const decide = (
      <Button onClick={() => onPick({ cup: cup.id, match: match.id })}>{rulingTexts.decide}</Button>
    );
    const toBoard = (
      <a class="button primary" href={`/r/${match.room}`}>
        {t.toBoard}
      </a>
    );
    const [claim] = table?.claims ?? [];
    const urgent = urgentMatter(tournament, match);
    const players = playersOf(match);
    if (includesMe(players)) {
      // Even the organiser only reports at their own table, and rules from the match's dialog.
      const theirs = <small>{rulingTexts.ownMatch}</small>;
      if (!mayRule(cup, players)) return urgent ? [urgent, theirs] : undefined;
      if (table) return urgent ? [urgent, decide] : undefined;
    }
    if (urgent && isStranded(tournament, match))
      return [urgent, <MoveToDevice key="move" tournament={tournament} cup={cup} match={match} />];
    if (urgent) {
      const settle = <TableMatter tournament={tournament} cup={cup} match={match} />;
      return [urgent, table ? settle : toBoard];
    }
    if (match.paused) return [t.paused, toBoard];
    if (missing.length && match.status === "called") return [t.notReady(names(missing)), decide];
    if (missing.length) return [t.gone(names(missing)), toBoard];
    const away = players.filter((entry) => resting.has(entry));
    if (away.length && holdsEverybodyUp({ cup, match })) return [t.resting(names(away)), decide];
    if (claim) {
      const confirm = () => run(reportCommand({ cup, match }, claim.winner));
      const what = rulingTexts.claims(names([claim.by]), resultName(tournament, claim.winner));
      return [
        what,
        <Button key="confirm" onClick={confirm}>
          {terms.confirm}
        </Button>,
      ];
    }
  }

  const unapproved = desk?.people.filter(({ approved }) => !approved).length ?? 0;
  const items: Item[] = [
    ...allMatches(cups).flatMap(({ cup, match }) => {
      const [what, action] = itemFor({ cup, match }) ?? [];
      if (!what) return [];
      const where = whereText(tournament, { cup, match });
      const absence = match.missing.length > 0 && !match.calling.length && !match.paused;
      return { key: `${cup.id} ${match.id}`, what, where, action, absence };
    }),
    ...cups.flatMap((cup) => {
      const matter = cupMatter({ tournament, cup });
      return matter ? { key: `${cup.id}`, ...matter } : [];
    }),
  ];
  if (desk?.flood) {
    items.push({
      key: "flood",
      what: floodTexts.flood(desk.flood.entries.length, timeOfDay(desk.flood.since)),
      where: tournament.approval ? floodTexts.approvalOn : undefined,
      action: (
        <div class="row">
          <Button look="primary" onClick={onShowWaves}>
            {floodTexts.review}
          </Button>
          <Button onClick={() => run({ type: "dismiss_flood" })}>{floodTexts.dismiss}</Button>
        </div>
      ),
    });
  }
  if (unapproved) {
    const action = <Button onClick={onShowPeople}>{consoleTexts.people}</Button>;
    items.push({ key: "approval", what: t.unapproved(unapproved), action });
  }
  items.sort((a, b) => Number(a.absence ?? false) - Number(b.absence ?? false));
  useOnIncrease(items.length, () => play("call"));
  if (!items.length) return null;
  return (
    <section class="inbox stack" aria-label={t.inbox} aria-live="polite">
      {items.length > 1 && (
        <strong>
          {t.inbox}: {items.length}
        </strong>
      )}
      {items.map(({ key, what, where, action }) => (
        <div key={key} class="notice row spread">
          <p class="lines">
            <strong>{what}</strong>
            <small>{where}</small>
          </p>
          {action}
        </div>
      ))}
    </section>
  );
}
