import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { gameNamed } from "../games";
import { RulesButton } from "../games/Rules";
import { byName, dayAndTime } from "../language";
import type { Cup, Match, Tournament } from "../net/protocol";
import { DownloadButton } from "../ui/DownloadButton";
import { Facts } from "../ui/Facts";
import { Icon } from "../ui/Icon";
import { useGrowth } from "../ui/motion";
import { common } from "../ui/texts";
import { Bracket } from "./Bracket";
import { unfinishedMatch } from "./steps";
import { cupStatuses, t } from "./texts";
import { cupName, entryName } from "./wording";

export function entrantsOf(tournament: Tournament, cup: Cup) {
  const entries = tournament.entries.map((entry, id) => ({ ...entry, id }));
  return entries.filter(({ cups }) => cups.includes(cup.id)).sort(byName);
}

/** The cup on show. With `follow`, a draw or a reseed brings its cup to the front. */
export function useChosenCup(
  tournament: Tournament,
  cups: Cup[],
  follow: boolean,
  own?: number | null,
) {
  const [chosen, choose] = useState<number | null>(null);
  useGrowth(tournament.record.length, () => {
    const note = tournament.record.at(-1);
    if (follow && note && note.cup !== null && ["draw", "redraw", "swap"].includes(note.kind))
      choose(note.cup);
  });
  const [first] = useState(() => {
    const playing = cups.find((cup) => own != null && unfinishedMatch(cup, own));
    return (playing ?? cups.find(({ status }) => status === "running") ?? cups[0])?.id;
  });
  return [cups.find(({ id }) => id === (chosen ?? first)) ?? cups[0], choose] as const;
}

export function CupTabs(props: { cups: Cup[]; shown: Cup; onChoose(cup: number): void }) {
  if (props.cups.length < 2) return <h2>{cupName(props.shown)}</h2>;
  return (
    <>
      <nav class="tabs" aria-label={t.cups}>
        {props.cups.map((cup) => {
          const { Emblem } = gameNamed(cup.rules.game);
          return (
            <button
              key={cup.id}
              type="button"
              aria-pressed={cup === props.shown}
              onClick={() => props.onChoose(cup.id)}
            >
              <Emblem /> {cupName(cup)}
            </button>
          );
        })}
      </nav>
      <h2 class="unseen">{cupName(props.shown)}</h2>
    </>
  );
}

interface Props {
  tournament: Tournament;
  cup: Cup;
  own?: number | null;
  onPick?(match: Match): void;
  children?: ComponentChildren;
}

export function CupView({ children, ...props }: Props) {
  const { tournament, cup, own } = props;
  const entrants = entrantsOf(tournament, cup);
  const judge = tournament.judges[cup.rules.game];
  const { notation } = gameNamed(cup.rules.game);
  const facts = [
    cup.status === "entries" && !tournament.entries_open
      ? t.entriesClosed
      : cup.status !== "removed" && cupStatuses[cup.status],
    common.people(entrants.length),
    gameNamed(cup.rules.game).summary(cup.rules, cup.venue),
    cup.venue === "table" && t.venueTable,
    cup.status === "entries" && cup.starts_at && t.startsAt(dayAndTime(cup.starts_at)),
    judge && `${t.judge}: ${judge.name}`,
  ];
  return (
    <>
      <div class="row spread">
        <Facts of={facts} />
        <RulesButton rules={cup.rules} cup={cup} />
        {notation && cup.matches.some(({ games }) => games.some(({ room }) => room)) && (
          <DownloadButton
            path={`/api/tournaments/${tournament.id}/cups/${cup.id}/games.${notation.ending}`}
          >
            {t.allGames(notation.name)}
          </DownloadButton>
        )}
      </div>
      {children}
      {cup.status === "tied" && <p class="notice">{t.tied}</p>}
      {cup.podium.length > 0 && <Podium names={cup.podium.map((n) => entryName(tournament, n))} />}
      {cup.status !== "entries" ? (
        <Bracket key={cup.id} {...props} />
      ) : entrants.length ? (
        <ul class="chips" aria-label={t.players}>
          {entrants.map(({ id, name, present }) => (
            <li key={id} class={`${id === own ? "mine" : ""} ${present ? "" : "absent"}`}>
              {name} {!present && <small>({t.notHere})</small>}
            </li>
          ))}
        </ul>
      ) : (
        <p class="empty">{t.noPlayers}</p>
      )}
    </>
  );
}

function Podium({ names }: { names: string[] }) {
  return (
    <ol class="podium" aria-label={t.podium}>
      {names.map((name, n) => (
        <li key={n}>
          {n === 0 && <Icon name="cup" />}
          <strong>{name}</strong>
          <span>
            <b aria-hidden="true">{n + 1}</b>
            {n ? t.place(n + 1) : t.champion}
          </span>
        </li>
      ))}
    </ol>
  );
}
