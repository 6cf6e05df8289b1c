import type { TableView } from "../net/wire";
import type { MatchProps } from "../tournament/model/matches";
import { playersOf } from "../tournament/model/matches";
import { entryName, pairName } from "../tournament/model/names";
import { terms } from "../tournament/model/terms";
import { reportCommand } from "../tournament/tables/table";
import { useCommand } from "../ui/commands/useCommand";
import { Button } from "../ui/controls/Button";
import { Dialog } from "../ui/controls/Dialog";
import { DialogButton } from "../ui/controls/DialogButton";
import { ResumeButton } from "./ResumeButton";
import { t } from "./texts";

type Props = MatchProps & { table: TableView };

/** Asks whether the player whose time ran out at a real table has lost, or play goes on. */
export function TimeOut({ table, ...props }: Props) {
  const { tournament, cup, match } = props;
  const [run, busy] = useCommand(tournament.id);
  const opponent = playersOf(match).find((entry) => entry !== table.mover) ?? null;
  const late = entryName(tournament, table.mover);
  return (
    <DialogButton look="primary" label={t.decide}>
      {(close) => (
        <Dialog title={t.overtime(late)} onClose={close}>
          <p>
            {terms.table(table.number)} · {pairName(tournament, cup, match)}
          </p>
          {table.late_tap !== null && (
            <p class="notice">{t.lateTap(Math.ceil(table.late_tap / 1000))}</p>
          )}
          <Button disabled={busy} onClick={() => run(reportCommand(props, opponent))}>
            {t.lostOnTime(late)}
          </Button>
          <ResumeButton {...props} step="start">
            {t.playOnAgain(late)}
          </ResumeButton>
          <ResumeButton {...props} step="next">
            {t.playOnNext(entryName(tournament, opponent))}
          </ResumeButton>
        </Dialog>
      )}
    </DialogButton>
  );
}
