import { gameId } from "../../games";
import type { CupView, TournamentView } from "../../net/wire";
import { terms } from "../../tournament/model/terms";
import { t } from "../texts";

/** The organiser signs alone for cups that ran with no judge. */
export function Signatures({ tournament, cups }: { tournament: TournamentView; cups: CupView[] }) {
  const names = cups.map((cup) => tournament.judges[gameId(cup.rules)]?.name);
  return (
    <footer class="signatures">
      {(cups.some((cup) => cup.judged) || names.some(Boolean)) && (
        <p>
          {terms.judge}
          <b>{new Set(names).size === 1 && names[0]}</b>
        </p>
      )}
      <p>{t.organiser}</p>
    </footer>
  );
}
