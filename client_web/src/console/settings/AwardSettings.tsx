import { useState } from "preact/hooks";
import type { Teams, TournamentView } from "../../net/wire";
import { useCommand } from "../../ui/commands/useCommand";
import { Button } from "../../ui/controls/Button";
import { Confirm } from "../../ui/controls/Dialog";
import { NumberField, Select } from "../../ui/controls/fields";
import { common } from "../../ui/texts";
import { DivisionFields } from "../categories/DivisionFields";
import { categoriesOf, divisionOf, hasDuplicate, UNDIVIDED } from "../categories/divisions";
import { t } from "./awardTexts";

/** What is awarded besides each cup's own podium. */
export function AwardSettings({ tournament }: { tournament: TournamentView }) {
  const [run] = useCommand(tournament.id);
  const [isOpen, open] = useState(false);
  const { podiums, teams } = tournament;
  const setTeams = (changes: Partial<Teams>) =>
    run({ type: "configure", teams: { ...teams, ...changes } });
  return (
    <section class="card stack">
      <h2>{t.title}</h2>
      <div>
        <Button onClick={() => open(true)}>{t.podiums}</Button>
      </div>
      <small>{podiums.map(({ name }) => name).join(" · ") || t.podiumsHint}</small>
      <Select<Teams["by"]>
        label={t.teams}
        value={teams.by}
        options={[
          [null, t.none],
          ["group", t.group],
          ["school", t.school],
        ]}
        onChange={(by) => setTeams({ by })}
      />
      {teams.by && (
        <>
          <NumberField
            label={t.best}
            min={1}
            max={100}
            value={teams.best}
            onChange={(best) => setTeams({ best })}
          />
          <small>{t.teamsHint}</small>
        </>
      )}
      {isOpen && <PodiumsDialog tournament={tournament} onClose={() => open(false)} />}
    </section>
  );
}

function PodiumsDialog({ tournament, onClose }: { tournament: TournamentView; onClose(): void }) {
  const [run, busy] = useCommand(tournament.id);
  const saved = tournament.podiums;
  const [division, setDivision] = useState(() => (saved.length ? divisionOf(saved) : UNDIVIDED));
  const chosen = categoriesOf(division);
  // A nameless one with conditions is sent, to be refused in words.
  const podiums = chosen.filter(({ name, category }) => name || category);
  return (
    <Confirm
      title={t.podiums}
      action={common.save}
      disabled={busy || hasDuplicate(chosen)}
      onConfirm={() => run({ type: "configure", podiums })}
      onClose={onClose}
    >
      <p>{t.podiumsHint}</p>
      <DivisionFields tournament={tournament.id} division={division} onChange={setDivision} />
    </Confirm>
  );
}
