import { useState } from "preact/hooks";
import type { Person, TournamentView } from "../../net/wire";
import { Logo } from "../../tournament/Logo";
import { existingCups } from "../../tournament/model/cups";
import { terms } from "../../tournament/model/terms";
import { Select } from "../../ui/controls/fields";
import { FitText } from "../../ui/layout/FitText";
import { byGroup } from "../parts/byGroup";
import { dayOfPlay } from "../parts/dates";
import { NothingToPrint } from "../parts/NothingToPrint";
import { Signatures } from "../parts/Signatures";
import { t as printTexts } from "../texts";
import { type Award, awardsOf, gamesOf, LOWEST, onPodium, TAKING_PART } from "./awards";
import { Frame, Medal } from "./ornaments";
import { lowestPlaces, selections, t } from "./texts";

const optionsOf = <Key extends string>(labels: Record<Key, string>) =>
  Object.entries(labels) as [Key, string][];

/** The diplomas, under a choice of them that is not printed. */
export function Diplomas({ tournament, people }: { tournament: TournamentView; people: Person[] }) {
  const [selection, select] = useState<keyof typeof selections>("all");
  const [lowest, setLowest] = useState<keyof typeof LOWEST>("everyPlace");
  const statuses = existingCups(tournament).map(({ status }) => status);
  if (statuses.every((status) => status === "entries"))
    return <NothingToPrint>{printTexts.notDrawn}</NothingToPrint>;
  const awards = awardsOf(tournament, [...people].sort(byGroup), LOWEST[lowest]).filter(
    (award) => selection === "all" || onPodium(award) === (selection === "podium"),
  );
  const early = statuses.some((status) => status !== "finished");
  return (
    <>
      <div class="print-choice row">
        <Select
          label={t.which}
          value={selection}
          options={optionsOf(selections)}
          onChange={select}
        />
        {selection !== "podium" && (
          <Select
            label={t.lowest}
            value={lowest}
            options={optionsOf(lowestPlaces)}
            onChange={setLowest}
          />
        )}
      </div>
      {!awards.length && (
        <NothingToPrint>{selection === "rest" ? t.allOnPodium : t.noPodium}</NothingToPrint>
      )}
      {early && awards.length > 0 && <p class="notice print-hint">{t.stillPlaying}</p>}
      {awards.map((award) => (
        <Diploma key={award.key} tournament={tournament} award={award} />
      ))}
    </>
  );
}

function honour({ rank, ofCup, shared }: Award): string {
  if (rank === TAKING_PART) return t.takingPart;
  if (rank === 1 && ofCup) return terms.champion;
  return shared ? t.shared(t.place(rank)) : t.place(rank);
}

function Diploma({ tournament, award }: { tournament: TournamentView; award: Award }) {
  const { holder, rank, subject, cups } = award;
  const games = gamesOf(cups);
  return (
    <article class="sheet diploma" data-rank={rank}>
      <Frame />
      <Logo tournament={tournament} />
      <h1>{t.diploma}</h1>
      <Medal rank={rank} />
      <h2>{honour(award)}</h2>
      <p>{t.awardedTo}</p>
      <FitText class="who" text={holder} />
      <p>{t.deed(rank)}</p>
      <FitText class="diploma-event" text={tournament.name} />
      <div class="diploma-emblems">
        {games.map(({ id, Emblem }) => (
          <Emblem key={id} />
        ))}
      </div>
      <FitText class="diploma-games" text={subject} />
      <time>{dayOfPlay(tournament, cups)}</time>
      <Signatures tournament={tournament} cups={cups} />
    </article>
  );
}
