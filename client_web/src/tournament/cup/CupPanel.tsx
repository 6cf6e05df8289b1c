import type { ComponentChildren } from "preact";
import { gameId, gameOf } from "../../games";
import { RulesButton } from "../../games/Rules";
import { dayAndTime } from "../../language";
import { DownloadButton } from "../../ui/controls/DownloadButton";
import { Facts } from "../../ui/layout/Facts";
import { lazy } from "../../ui/page/lazy";
import { withStyles } from "../../ui/page/styles";
import { common } from "../../ui/texts";
import type { CupPanelProps } from "../match/MatchBox";
import { entrantsOf } from "../model/cups";
import { formatTitle, roundCount } from "../model/formatName";
import { cupStatuses, terms } from "../model/terms";
import { asPlayed, rulesSummary, venueName } from "../model/venue";
import { t } from "./texts";

const DrawnCup = lazy(async () => (await withStyles("cup", import("./DrawnCup"))).DrawnCup, null);

interface Props extends CupPanelProps {
  children?: ComponentChildren;
}

/** One cup: its facts, and then its entrants or, once drawn, its podium and matches. */
export function CupPanel({ children, ...props }: Props) {
  const { tournament, cup, own } = props;
  const entrants = entrantsOf(tournament, cup);
  const judge = tournament.judges[gameId(cup.rules)];
  const { notation } = gameOf(cup.rules);
  const facts = [
    cup.status === "entries" && !tournament.entries_open
      ? t.entriesClosed
      : cup.status !== "removed" && cupStatuses[cup.status],
    common.people(entrants.length),
    formatTitle(cup),
    cup.rounds !== null && roundCount(cup.rounds),
    rulesSummary(tournament, cup),
    cup.venue === "table" && venueName(tournament, cup),
    cup.status === "entries" && cup.starts_at && terms.startsAt(dayAndTime(cup.starts_at)),
    judge && `${terms.judge}: ${judge.name}`,
  ];
  return (
    <>
      <div class="row spread">
        <Facts of={facts} />
        <RulesButton rules={cup.rules} cup={asPlayed(tournament, cup)} />
        {notation && cup.matches.some(({ games }) => games.some(({ room }) => room)) && (
          <DownloadButton
            path={`/api/tournaments/${tournament.id}/cups/${cup.id}/games.${notation.ending}`}
          >
            {t.allGames(notation.name)}
          </DownloadButton>
        )}
      </div>
      {children}
      {/* Mounted before the draw too, so that its code has arrived by then. */}
      <DrawnCup key={`${cup.id} ${cup.format}`} {...props} />
      {cup.status !== "entries" ? null : entrants.length ? (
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
