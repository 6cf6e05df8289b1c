import { gameId } from "../../games";
import type { CupView, Person, TournamentView } from "../../net/wire";
import { undrawnCups } from "../../tournament/model/cups";
import { asMask } from "../../tournament/model/entryMask";
import { useCommand } from "../../ui/commands/useCommand";
import { Button } from "../../ui/controls/Button";
import { t } from "./listTexts";

interface Props {
  label: string;
  cups: CupView[];
  disabled: boolean;
  onPick(cups: number[]): void;
}

/** A button for each category, which stands for its cups in all the games. */
export function CategoryButtons({ label, cups, disabled, onPick }: Props) {
  const names = [...new Set(cups.map(({ name }) => name))];
  return (
    <fieldset class="row category-buttons" aria-label={label}>
      <span aria-hidden="true">{label}</span>
      {names.map((name) => (
        <Button
          key={name}
          look="small"
          disabled={disabled}
          onClick={() => onPick(cups.filter((cup) => cup.name === name).map(({ id }) => id))}
        >
          {name || t.openCup}
        </Button>
      ))}
    </fieldset>
  );
}

/** Puts these misfits into a category, in one tap. */
export function PlaceButtons(props: { tournament: TournamentView; people: Person[] }) {
  const { tournament, people } = props;
  const [run, busy] = useCommand(tournament.id);
  const games = new Set(people.flatMap(({ misfits }) => misfits.map(({ game }) => game)));
  const entries = people.map(({ id }) => id);
  return (
    <CategoryButtons
      label={people.length > 1 ? t.placeAll(people.length) : t.placeIn}
      cups={undrawnCups(tournament).filter(({ rules }) => games.has(gameId(rules)))}
      disabled={busy}
      onPick={(place_in) => run({ type: "edit_entries", ...asMask(entries), place_in })}
    />
  );
}
