import type { StartRoundCommand } from "../../net/wire";
import type { CupProps } from "../../tournament/model/cups";
import { cupName } from "../../tournament/model/names";
import { roundName } from "../../tournament/model/roundName";
import { ConfirmButton } from "../../ui/commands/ConfirmButton";
import { useCommand } from "../../ui/commands/useCommand";
import { Button } from "../../ui/controls/Button";
import { isEarlierRoundOpen } from "./progress";
import { t } from "./texts";

interface Props extends CupProps {
  round: number;
  action?: string;
}

/** Starts a round. It asks first if the round before is still under way. */
export function StartButton(props: Props) {
  const { tournament, cup, round, action = t.start(roundName(cup, round)) } = props;
  const [run, busy] = useCommand(tournament.id);
  const command: StartRoundCommand = { type: "start_round", cup: cup.id, round };
  return isEarlierRoundOpen(cup, round) ? (
    <ConfirmButton stream={tournament.id} action={action} command={command}>
      <p>
        <strong>{cupName(cup)}.</strong> {t.startEarly}
      </p>
    </ConfirmButton>
  ) : (
    <Button look="primary" disabled={busy} onClick={() => run(command)}>
      {action}
    </Button>
  );
}
