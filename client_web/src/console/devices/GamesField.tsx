import { gameNamed, playsOnline } from "../../games";
import type { TournamentView } from "../../net/wire";
import { Checkbox, toggled } from "../../ui/controls/fields";
import { t } from "./texts";

export function gamesForDevices({ tables }: TournamentView): string[] {
  return Object.keys(tables).filter((game) => playsOnline(gameNamed(game)));
}

interface Props {
  tournament: TournamentView;
  games: string[];
  onChange(games: string[]): unknown;
}

/** The games that a device serves. */
export function GamesField({ tournament, games, onChange }: Props) {
  const possible = gamesForDevices(tournament);
  const chosen = games.filter((game) => possible.includes(game));
  return (
    <fieldset>
      <legend>{t.serves}</legend>
      {possible.map((game) => (
        <Checkbox
          key={game}
          label={gameNamed(game).words.name}
          checked={chosen.includes(game)}
          onChange={() => onChange(toggled(chosen, game))}
        />
      ))}
      <small>{t.spareHint}</small>
    </fieldset>
  );
}
