import { Fit } from "../display/Fit";
import { chunks } from "../display/parts";
import { byName } from "../language";
import { shareable, typedAddress } from "../net/connection";
import type { Person, Tournament } from "../net/protocol";
import { cupName, spacedCode } from "../tournament/wording";
import { Qr } from "../ui/Qr";
import { Nothing } from "./furniture";
import { t } from "./texts";

const PER_PAGE = 8;

/** Class by class, as they are handed out. */
export function byGroup(a: Person, b: Person): number {
  return byName({ name: a.group ?? "" }, { name: b.group ?? "" }) || byName(a, b);
}

export function Cards({ tournament, people }: { tournament: Tournament; people: Person[] }) {
  const holders = people.filter(({ approved, card }) => approved && card).sort(byGroup);
  if (!holders.length) return <Nothing>{t.noCards}</Nothing>;
  return chunks(holders, PER_PAGE).map((page) => (
    <div key={page[0]?.id} class="sheet cards-sheet">
      {page.map((person) => (
        <Card key={person.id} tournament={tournament} person={person} />
      ))}
    </div>
  ));
}

function Card({ tournament, person }: { tournament: Tournament; person: Person }) {
  const cups = tournament.cups.filter(({ id }) => person.cups.includes(id)).map(cupName);
  return (
    <article class="name-card">
      <Fit class="card-event" text={tournament.name} />
      <Fit class="who" text={person.name} />
      <Fit text={[person.group, cups.join(", ")].filter(Boolean).join(" · ")} />
      <Qr text={shareable(`/t/${tournament.id}#card=${person.card}`)} />
      <dl>
        <dt>{t.scan}</dt>
        <dd>
          <Fit text={typedAddress()} />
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
