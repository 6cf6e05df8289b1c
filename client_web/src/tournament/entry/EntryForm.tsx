import { useState } from "preact/hooks";
import { ownName } from "../../net/identity";
import { Refused, send } from "../../net/requests";
import { useForm } from "../../ui/commands/useForm";
import { Button } from "../../ui/controls/Button";
import { Checkbox, TextField, toggled } from "../../ui/controls/fields";
import { lazy } from "../../ui/page/lazy";
import { common } from "../../ui/texts";
import { FoldedCardForm } from "../cards/CardForm";
import { holderOf, type Viewer } from "../cards/held";
import { showCard } from "../cards/OwnCard";
import { t } from "./formTexts";
import { offers, type Sorting } from "./offers";

const CategoryQuestions = lazy(async () => (await import("./CategoryQuestions")).CategoryQuestions);
const IsThisYou = lazy(async () => (await import("./IsThisYou")).IsThisYou);

interface Props extends Viewer {
  /** Without one, it enters the phone's owner. */
  purpose?: "change" | "another";
  onEntered?(): void;
}

/** Enters a person in the tournament, or changes their entry. */
export function EntryForm({ tournament, you, purpose, onEntered }: Props) {
  const own = purpose === "change" ? you.own : null;
  const { attempt, busy, state } = useForm({ entries_closed: t.categoryDrawn });
  const [typed, setTyped] = useState(own?.plain_name ?? (purpose ? "" : ownName.peek()));
  const [asking, setAsking] = useState(false);
  const [tried, setTried] = useState(false);
  const [flipped, setFlipped] = useState<string[]>([]);
  const [sorted, setSorted] = useState<Sorting>();
  const fixed = own?.can_rename === false;
  const name = fixed ? own.plain_name : typed;

  const offered = offers(tournament, own);
  const [single] = offered.length === 1 && !fixed ? offered : [];
  const wanted = offered.filter(
    ({ game, now }) => single || Boolean(now || !own?.cups.length) !== flipped.includes(game),
  );
  const hasCategories = wanted.some(({ cups }) => cups.length > 1);
  const plain = wanted.length ? { games: wanted.map(({ game }) => game) } : t.tickOne;
  const sorting = hasCategories ? (sorted ?? common.loading) : plain;

  function askIfInUse(error: unknown): null {
    const inUse = error instanceof Refused && /on_the_list|already_entered/.test(error.code);
    if (!inUse) throw error;
    setAsking(true);
    return null;
  }

  async function enter(namesake: boolean) {
    setAsking(false);
    setTried(true);
    if (typeof sorting === "string") return;
    const another = purpose === "another";
    const request = send(tournament.id, { type: "enter", name, namesake, another, ...sorting });
    if (!(await attempt(request.catch(askIfInUse)))) return;
    // A guest's name must not become the one that the owner's games start with.
    if (!purpose || ownName.peek() === own?.plain_name) ownName.value = name;
    if (!own) showCard((card) => !holderOf(you, card));
    onEntered?.();
  }

  function claimed() {
    setAsking(false);
    if (!own) onEntered?.();
  }

  function submit(event: Event) {
    event.preventDefault();
    void enter(false);
  }

  return (
    <>
      <form class="stack" onSubmit={submit}>
        {!fixed && (
          <TextField
            label={purpose === "another" ? common.fullName : t.yourName}
            value={name}
            onChange={setTyped}
            kind="ownName"
            required
          />
        )}
        {single ? (
          <p class="muted">{single.label}</p>
        ) : (
          <fieldset class="inline">
            <legend>{t.games}</legend>
            {offered.map((offer) => (
              <Checkbox
                key={offer.game}
                label={offer.label}
                checked={wanted.includes(offer)}
                onChange={() => setFlipped(toggled(flipped, offer.game))}
              />
            ))}
          </fieldset>
        )}
        {hasCategories && <CategoryQuestions wanted={wanted} own={own} onChange={setSorted} />}
        {tried && typeof sorting === "string" && (
          <p class="notice" role="alert">
            {sorting}
          </p>
        )}
        <Button look="primary" submit disabled={busy}>
          {own ? t.save : t.enter}
        </Button>
        {state}
      </form>
      {asking && (
        <IsThisYou
          {...{ tournament, you, name }}
          onEntered={claimed}
          onNamesake={() => enter(true)}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

/** Entering, or claiming a card. */
export function EntryOptions(props: Props) {
  const { takes_entries, entries } = props.tournament;
  return (
    <>
      {takes_entries ? <EntryForm {...props} /> : <p class="muted">{t.tooLate}</p>}
      <div>
        <FoldedCardForm {...props} />
        {!props.purpose && entries.length > 0 && <small>{t.enteredBefore}</small>}
      </div>
    </>
  );
}
