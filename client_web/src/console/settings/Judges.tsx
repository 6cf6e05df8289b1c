import { useState } from "preact/hooks";
import { gameNamed } from "../../games";
import { shareableUrl } from "../../net/links";
import type { TournamentView, TournamentYou } from "../../net/wire";
import { terms } from "../../tournament/model/terms";
import { ConfirmButton } from "../../ui/commands/ConfirmButton";
import { useCommand } from "../../ui/commands/useCommand";
import { Button } from "../../ui/controls/Button";
import { Dialog } from "../../ui/controls/Dialog";
import { TextField } from "../../ui/controls/fields";
import { Share } from "../../ui/share/Share";
import { common } from "../../ui/texts";
import { t } from "./texts";

/** Focuses the form's field, after the opening dialog has put the focus on its close button. */
function focusField(form: HTMLFormElement | null): void {
  queueMicrotask(() => form?.querySelector("input")?.focus());
}

export function Judges({ tournament, you }: { tournament: TournamentView; you: TournamentYou }) {
  const [run, busy] = useCommand(tournament.id);
  const [open, setOpen] = useState<string | null>(null);
  const [name, setName] = useState("");
  const code = open && you.invitations[open];

  async function invite(event: Event) {
    event.preventDefault();
    if (open && (await run({ type: "invite_judge", game: open, name }))) setName("");
  }

  return (
    <section class="card stack">
      <h2>{t.judges}</h2>
      {you.judges.map((game) => {
        const judge = tournament.judges[game];
        return (
          <div key={game} class="row tight spread">
            <p class="lines">
              <strong>{gameNamed(game).words.name}</strong>
              <small>
                {judge ? judge.name : t.youJudge}
                {judge && !judge.arrived && ` · ${t.invited}`}
              </small>
            </p>
            <Button
              look="small"
              aria-label={`${judge ? t.showInvitation : t.invite}: ${gameNamed(game).words.name}`}
              onClick={() => setOpen(game)}
            >
              {judge ? t.showInvitation : t.invite}
            </Button>
          </div>
        );
      })}
      {open && (
        <Dialog
          title={`${terms.judge}: ${gameNamed(open).words.name}`}
          onClose={() => setOpen(null)}
        >
          {code ? (
            <>
              <p>{t.invitationHint}</p>
              <Share link={shareableUrl(`/admin/${tournament.id}#invitation=${code}`)} />
              <div class="row spread">
                <ConfirmButton
                  look="small"
                  stream={tournament.id}
                  action={t.dismissJudge}
                  subject={tournament.judges[open]?.name}
                  command={{ type: "dismiss_judge", game: open }}
                >
                  <p>{t.dismissJudgeHint}</p>
                </ConfirmButton>
                <Button look="primary" onClick={() => setOpen(null)}>
                  {common.done}
                </Button>
              </div>
            </>
          ) : (
            <form ref={focusField} class="stack" onSubmit={invite}>
              <TextField label={common.fullName} value={name} onChange={setName} required />
              <Button look="primary" submit disabled={busy}>
                {t.invite}
              </Button>
            </form>
          )}
        </Dialog>
      )}
    </section>
  );
}
