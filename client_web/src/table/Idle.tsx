import { gameId, gameNamed } from "../games";
import type { TournamentView } from "../net/wire";
import { Banner } from "../tournament/Banner";
import { StayAwakeHint } from "../tournament/calls/StayAwakeHint";
import { existingCups } from "../tournament/model/cups";
import { terms } from "../tournament/model/terms";
import { ExtraGame } from "./ExtraGame";
import { Frame } from "./Frame";
import { t } from "./texts";

interface Props {
  tournament: TournamentView;
  table: number;
  /** Those that the table serves. */
  games: string[];
}

function waitsFor({ tournament, games }: Props) {
  const cups = existingCups(tournament).filter(
    ({ rules, status }) =>
      status !== "finished" && (!games.length || games.includes(gameId(rules))),
  );
  const running = cups.filter(({ status, on_break }) => status !== "entries" && !on_break);
  if (!cups.length) return "over";
  if (!games.length) return "spare";
  if (!running.length) return cups.some(({ on_break }) => on_break) ? "onBreak" : "beforeDraw";
  const betweenRounds = running.every(
    ({ format, waiting_round }) => format === "swiss" || waiting_round !== null,
  );
  return betweenRounds ? "nextRound" : "nextPair";
}

/** A table with nobody at it: its number, and what it waits for. */
export function Idle(props: Props) {
  const { tournament, table, games } = props;
  const wait = waitsFor(props);
  const offered = games.filter((game) => tournament.playing_on.offered.includes(game));
  return (
    <Frame title={tournament.name}>
      <h1 class="table-number">{terms.table(table)}</h1>
      <p class="muted">{games.map((game) => gameNamed(game).words.name).join(" · ")}</p>
      <p class="table-news" role="status">
        {t[wait]}
      </p>
      <Banner tournament={tournament} />
      {wait !== "onBreak" &&
        offered.map((game) => <ExtraGame key={game} {...{ tournament, game }} />)}
      <StayAwakeHint />
      {wait === "over" && <small>{t.howToFree}</small>}
    </Frame>
  );
}
