import { gameNamed, playsOnline } from "../../games";
import { shareableUrl } from "../../net/links";
import type { Desk, TournamentView, TournamentYou } from "../../net/wire";
import { existingCups } from "../../tournament/model/cups";
import { ConfirmButton } from "../../ui/commands/ConfirmButton";
import { useCommand } from "../../ui/commands/useCommand";
import { Checkbox, NumberField } from "../../ui/controls/fields";
import { LineForm } from "../../ui/controls/LineForm";
import { Share } from "../../ui/share/Share";
import { common } from "../../ui/texts";
import { HoldAgain } from "../again/HoldAgain";
import { t as deviceTexts } from "../devices/texts";
import { LogoSetting } from "../logo/LogoSetting";
import { t as setupTexts } from "../setup/texts";
import { TableNumbers } from "../tables/TableNumbers";
import { AwardSettings } from "./AwardSettings";
import { Cups } from "./Cups";
import { Deletion } from "./Deletion";
import { Judges } from "./Judges";
import { t } from "./texts";

interface Props {
  tournament: TournamentView;
  you: TournamentYou;
  desk: Desk | null;
}

export function Settings({ tournament, you, desk }: Props) {
  const [run] = useCommand(tournament.id);
  const configure = (changes: object) => run({ type: "configure", ...changes });
  const switches = [
    ["entries_open", t.entriesOpen, undefined],
    ["approval", t.approval, t.approvalHint],
    ["listed", setupTexts.listed, setupTexts.listedHint],
    ["short_names", setupTexts.shortNames, setupTexts.shortNamesHint],
    ["show_groups", t.showGroups, t.showGroupsHint],
  ] as const;
  return (
    <div class="tiles">
      <section class="card stack">
        <h2>{t.entries}</h2>
        <div>
          {switches.map(([key, label, hint]) => (
            <Checkbox
              key={key}
              label={label}
              hint={hint}
              checked={tournament[key]}
              onChange={(on) => configure({ [key]: on })}
            />
          ))}
        </div>
        <LineForm
          label={t.newName}
          action={common.save}
          maxLength={100}
          onSubmit={(name) => configure({ name })}
        />
      </section>
      <Cups tournament={tournament} />
      <section class="card stack">
        <h2>{setupTexts.tableCount}</h2>
        <div class="row">
          {Object.entries(tournament.tables).map(([game, count]) => (
            <NumberField
              key={game}
              label={gameNamed(game).words.name}
              min={playsOnline(gameNamed(game)) ? 0 : 1}
              max={500}
              value={count}
              onChange={(changed) => configure({ tables: { [game]: changed } })}
            />
          ))}
        </div>
        {tournament.devices.length > 0 && <small>{deviceTexts.woodenOnly}</small>}
        <TableNumbers tournament={tournament} />
        {desk && existingCups(tournament).some(({ refereed }) => refereed) && (
          <details>
            <summary>{t.referees}</summary>
            <div class="stack">
              <p>{t.refereesHint}</p>
              <Share
                link={shareableUrl(`/referee/${tournament.id}#invitation=${desk.referee_code}`)}
              />
              <ConfirmButton
                stream={tournament.id}
                action={t.dismissReferees}
                subject={t.referees}
                command={{ type: "dismiss_referees" }}
              >
                <p>{t.dismissRefereesHint}</p>
              </ConfirmButton>
            </div>
          </details>
        )}
      </section>
      <AwardSettings tournament={tournament} />
      <Judges tournament={tournament} you={you} />
      <LogoSetting tournament={tournament} />
      <HoldAgain tournament={tournament} />
      <Deletion tournament={tournament} />
    </div>
  );
}
