/** How many of the list's people each cup gets, and who does not fit. */

import { gameId, gameNamed } from "../../games";
import type { Misfit, RosterReview, TournamentView } from "../../net/wire";
import { existingCups } from "../../tournament/model/cups";
import { withOtherGames } from "../../tournament/model/games";
import { cupName } from "../../tournament/model/names";
import { Button } from "../../ui/controls/Button";
import { Select } from "../../ui/controls/fields";
import type { Kind } from "./rows";
import { misfitWarnings, t } from "./texts";

const REASONS: Misfit["why"][] = ["none", "two", "drawn"];
const BY_CATEGORY = -1;

interface Props {
  tournament: TournamentView;
  review: RosterReview;
  /** By game, the cup that takes the whole list. */
  preferred: Record<string, number>;
  onPrefer(preferred: Record<string, number>): void;
  onShow(kind: Kind): void;
}

export function CupCounts({ tournament, review, preferred, onPrefer, onShow }: Props) {
  const people = review.rows.filter(({ person }) => person);
  if (!people.length) return null;
  const counts = new Map<number, number>();
  for (const cup of people.flatMap(({ cups }) => cups ?? []))
    counts.set(cup, (counts.get(cup) ?? 0) + 1);
  const idle = people.filter(({ cups }) => !cups?.length).length;
  const misfits = people.flatMap(({ misfits }) => misfits ?? []);
  // One cup for all is offered where the categories do not tell most of the list apart.
  const unsorted = withOtherGames(tournament.cups).filter(({ id }) => {
    const count = misfits.filter(({ game, why }) => game === id && why !== "drawn").length;
    return id in preferred || 2 * count > people.length;
  });
  function prefer(game: string, cup: number) {
    const { [game]: _, ...others } = preferred;
    onPrefer(cup === BY_CATEGORY ? others : { ...others, [game]: cup });
  }
  return (
    <>
      <ul class="roster-counts" aria-label={t.inCups}>
        {existingCups(tournament).map((cup) => (
          <li key={cup.id}>
            {cupName(cup)} <b>{counts.get(cup.id) ?? 0}</b>
          </li>
        ))}
        {idle > 0 && (
          <li class="guess">
            {t.noCup} <b>{idle}</b>
          </li>
        )}
      </ul>
      {REASONS.map((reason) => {
        const count = people.filter((row) => row.misfits?.some(({ why }) => why === reason)).length;
        const games = new Set(misfits.flatMap(({ game, why }) => (why === reason ? game : [])));
        const names = [...games].map((game) => gameNamed(game).words.name).join(", ");
        return (
          count > 0 && (
            <p key={reason} class="notice roster-line">
              <span>{misfitWarnings[reason](names, count)}</span>
              <Button onClick={() => onShow("misfit")}>{t.show}</Button>
            </p>
          )
        );
      })}
      {unsorted.length > 0 && (
        <div class="roster-grid">
          {unsorted.map(({ id, words }) => (
            <Select
              key={id}
              label={t.everybodyTo(words.name)}
              value={preferred[id] ?? BY_CATEGORY}
              options={[
                [BY_CATEGORY, t.byCategory],
                ...tournament.cups
                  .filter(({ rules, status }) => gameId(rules) === id && status === "entries")
                  .map((cup) => [cup.id, cupName(cup)] as const),
              ]}
              onChange={(cup) => prefer(id, cup)}
            />
          ))}
        </div>
      )}
    </>
  );
}
