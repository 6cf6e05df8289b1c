import { useState } from "preact/hooks";
import { gameId, gameNamed } from "../../games";
import type { CupView, EditEntriesCommand, Person, TournamentView } from "../../net/wire";
import { undrawnCups } from "../../tournament/model/cups";
import { Confirm } from "../../ui/controls/Dialog";
import { Select } from "../../ui/controls/fields";
import { common } from "../../ui/texts";
import { CategoryButtons } from "./CategoryButtons";
import { t } from "./listTexts";
import { namesText } from "./namesText";

export type Changes = Omit<EditEntriesCommand, "type" | "entries">;

/** A cup to enter, or what to do with the whole game. */
type Choice = number | "unchanged" | "takeOut";

interface Props {
  tournament: TournamentView;
  people: Person[];
  busy: boolean;
  onMove(changes: Changes): Promise<unknown>;
  onClose(): void;
}

/** Moves many people to a category, or enters them in games and takes them out. */
export function MoveDialog({ tournament, people, busy, onMove, onClose }: Props) {
  const [choices, choose] = useState<Record<string, Choice>>({});
  const cups = undrawnCups(tournament);
  const games = [...new Set(cups.map(({ rules }) => gameId(rules)))];
  const ofGame = (game: string) => cups.filter(({ rules }) => gameId(rules) === game);
  const divided = cups.filter(({ rules }) => ofGame(gameId(rules)).length > 1);
  const ids = (test: (cup: CupView) => boolean) => cups.filter(test).map(({ id }) => id);
  const add_to = ids(({ id, rules }) => choices[gameId(rules)] === id);
  const take_from = ids(({ rules }) => choices[gameId(rules)] === "takeOut");
  return (
    <Confirm
      title={`${t.move}: ${common.people(people.length)}`}
      action={common.save}
      disabled={busy || !(add_to.length || take_from.length)}
      onConfirm={() => onMove({ add_to, take_from })}
      onClose={onClose}
    >
      <p class="muted">{namesText(people)}</p>
      {divided.length > 0 && (
        <CategoryButtons
          label={t.toCategory}
          cups={divided}
          disabled={busy}
          onPick={(move_to) => onMove({ move_to })}
        />
      )}
      <fieldset class="halves">
        <legend>{t.byGame}</legend>
        {games.map((game) => (
          <Select<Choice>
            key={game}
            label={gameNamed(game).words.name}
            value={choices[game] ?? "unchanged"}
            options={[
              ["unchanged", t.unchanged],
              ...ofGame(game).map(
                ({ id, name }) => [id, name ? t.enterIn(name) : t.enter] as const,
              ),
              ["takeOut", t.takeOut],
            ]}
            onChange={(choice) => choose({ ...choices, [game]: choice })}
          />
        ))}
      </fieldset>
    </Confirm>
  );
}
