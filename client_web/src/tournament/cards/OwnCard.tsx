import { signal } from "@preact/signals";
import { useRef } from "preact/hooks";
import type { Own, TournamentView } from "../../net/wire";
import { Button } from "../../ui/controls/Button";
import { spacedCode } from "../model/names";
import { t } from "./texts";

/** Long enough to write the code down. Anybody who sees it can play as its owner. */
const SHOWN_MS = 120_000;

type Which = ((card: string) => boolean) | null;

const shown = signal<Which>(null);
let timer: number | undefined;

/** Unfolds the card that `which` accepts, or none. A new card's code may not be known yet. */
export function showCard(which: Which): void {
  shown.value = which;
  clearTimeout(timer);
  if (which) timer = setTimeout(showCard, SHOWN_MS, null);
}

export function OwnCard({ tournament, own }: { tournament: TournamentView; own: Own }) {
  const summary = useRef<HTMLElement>(null);
  const open = shown.value?.(own.card) ?? false;
  function toggle(event?: Event) {
    event?.preventDefault();
    showCard(open ? null : (card) => card === own.card);
    summary.current?.focus();
  }
  return (
    <details open={open}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: a summary is a button */}
      <summary ref={summary} onClick={toggle}>
        {t.ownCard}
      </summary>
      {open && (
        <div class="own-card stack centred">
          <p class="lines">
            {own.group ? t.inGroup(own.plain_name, own.group) : own.plain_name}
            <strong class="code">{spacedCode(own.card)}</strong>
            <small>
              {t.joinCode}: {spacedCode(tournament.code)}
            </small>
          </p>
          <p>{t.keepCode}</p>
          <Button look="small" onClick={toggle}>
            {t.hide}
          </Button>
        </div>
      )}
    </details>
  );
}
