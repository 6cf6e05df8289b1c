import { shareableUrl, typedAddress } from "../../net/links";
import type { Person, TournamentView } from "../../net/wire";
import { cupName, spacedCode } from "../../tournament/model/names";
import { chunks } from "../../ui/layout/chunks";
import { FitText } from "../../ui/layout/FitText";
import { Qr } from "../../ui/share/Qr";
import { byGroup } from "../parts/byGroup";
import { NothingToPrint } from "../parts/NothingToPrint";
import { t } from "../texts";

const PER_PAGE = 8;

export function Cards({ tournament, people }: { tournament: TournamentView; people: Person[] }) {
  const holders = people.filter(({ approved, card }) => approved && card).sort(byGroup);
  if (!holders.length) return <NothingToPrint>{t.noCards}</NothingToPrint>;
  return chunks(holders, PER_PAGE).map((page) => (
    <div key={page[0]?.id} class="sheet cards-sheet">
      {page.map((person) => (
        <Card key={person.id} tournament={tournament} person={person} />
      ))}
    </div>
  ));
}

function Card({ tournament, person }: { tournament: TournamentView; person: Person }) {
  const cups = tournament.cups.filter(({ id }) => person.cups.includes(id)).map(cupName);
  return (
    <article class="name-card">
      <FitText class="card-event" text={tournament.name} />
      <FitText class="who" text={person.name} />
      <FitText text={[person.group, cups.join(", ")].filter(Boolean).join(" · ")} />
      <Qr text={shareableUrl(`/t/${tournament.id}#card=${person.card}`)} />
      <dl>
        <dt>{t.scan}</dt>
        <dd>
          <FitText text={typedAddress()} />
        </dd>
        <dt>{t.joinCode}</dt>
        <dd>{spacedCode(tournament.code)}</dd>
        <dt>{t.cardCode}</dt>
        <dd>{spacedCode(person.card ?? "")}</dd>
      </dl>
      <small>{t.keep}</small>
    </article>
  );
}
