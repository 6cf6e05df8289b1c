import { terms } from "../../tournament/model/terms";
import { t } from "../texts";

export function Signatures({ judge }: { judge?: string }) {
  return (
    <footer class="signatures">
      <p>
        {terms.judge}
        <b>{judge}</b>
      </p>
      <p>{t.organiser}</p>
    </footer>
  );
}
