import { GAMES } from "../../games";
import type { Person, TournamentView } from "../../net/wire";
import { Logo } from "../../tournament/Logo";
import { existingCups } from "../../tournament/model/cups";
import { cupName } from "../../tournament/model/names";
import { FitText } from "../../ui/layout/FitText";
import { byGroup } from "../parts/byGroup";
import { dayOfPlay } from "../parts/dayOfPlay";
import { NothingToPrint } from "../parts/NothingToPrint";
import { Signatures } from "../parts/Signatures";
import { t } from "../texts";
import { type Award, podiumAwards, TAKING_PART, takingPartAwards } from "./awards";
import { Frame, Medal } from "./ornaments";

export type Selection = "both" | "podium" | "takingPart";

interface Props {
  tournament: TournamentView;
  people: Person[];
  selection: Selection;
}

export function Diplomas({ tournament, people, selection }: Props) {
  const statuses = existingCups(tournament).map(({ status }) => status);
  if (statuses.every((status) => status === "entries"))
    return <NothingToPrint>{t.notDrawn}</NothingToPrint>;
  const podium = selection === "takingPart" ? [] : podiumAwards(tournament, people);
  const others =
    selection === "podium" ? [] : takingPartAwards(tournament, [...people].sort(byGroup));
  if (!podium.length && !others.length)
    return (
      <NothingToPrint>{selection === "takingPart" ? t.allOnPodium : t.noPodium}</NothingToPrint>
    );
  const early = others.length > 0 && statuses.some((status) => status !== "finished");
  return (
    <>
      {early && <p class="notice print-hint">{t.stillPlaying}</p>}
      {[...podium, ...others].map((award) => (
        <Diploma
          key={`${award.person.id} ${award.cups[0]?.id}`}
          tournament={tournament}
          {...award}
        />
      ))}
    </>
  );
}

function Diploma({ tournament, person, rank, cups }: Award & { tournament: TournamentView }) {
  const games = GAMES.filter(({ id }) => cups.some(({ rules }) => rules.game === id));
  const played = rank === TAKING_PART ? games.map(({ words }) => words.name) : cups.map(cupName);
  const judges = new Set(games.map(({ id }) => tournament.judges[id]?.name));
  const day = dayOfPlay(tournament, cups);
  return (
    <article class="sheet diploma" data-rank={rank}>
      <Frame />
      <Logo tournament={tournament} />
      <h1>{t.diploma}</h1>
      <Medal rank={rank} />
      <h2>{t.honour(rank)}</h2>
      <p>{t.awardedTo}</p>
      <FitText class="who" text={person.plain_name} />
      <p>{t.deed(rank)}</p>
      <FitText class="diploma-event" text={tournament.name} />
      <div class="diploma-emblems">
        {games.map(({ id, Emblem }) => (
          <Emblem key={id} />
        ))}
      </div>
      <FitText class="diploma-games" text={played.join(" · ")} />
      <time>{day}</time>
      <Signatures judge={judges.size === 1 ? [...judges][0] : undefined} />
    </article>
  );
}
