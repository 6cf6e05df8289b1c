import { useState } from "preact/hooks";
import type { TournamentView } from "../../net/wire";
import { common } from "../../ui/texts";
import { ExpectedField, USUALLY_EXPECTED } from "../format/ExpectedField";
import { FormatField } from "../format/FormatField";
import { t } from "../format/texts";
import type { FilledSetup } from "../setup/cupSetup";

interface Props {
  tournament: TournamentView;
  setup: FilledSetup;
  entrants: number;
  onChange(setup: FilledSetup): void;
}

/** "Who plays?" for one cup: for its entrants or, until it has two, for an expected number. */
export function CupFormat({ tournament: { tables }, setup, entrants, onChange }: Props) {
  const [expected, expect] = useState(USUALLY_EXPECTED);
  const known = entrants >= 2;
  const field = { games: [setup], cupsPerGame: 1, players: known ? entrants : expected, tables };
  return (
    <FormatField choice={setup} field={field} onChange={onChange}>
      {known ? (
        <small class="whole">{t.forEntrants(common.people(entrants))}</small>
      ) : (
        <ExpectedField value={expected} onChange={expect} />
      )}
    </FormatField>
  );
}
