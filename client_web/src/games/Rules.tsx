import { useState } from "preact/hooks";
import type { Rules } from "../net/wire";
import { Button } from "../ui/controls/Button";
import { Dialog } from "../ui/controls/Dialog";
import { Icon } from "../ui/Icon";
import { lazy } from "../ui/page/lazy";
import { useTitle } from "../ui/page/useTitle";
import { common } from "../ui/texts";
import { gameOf, playsOnline } from "./.";
import type { Game } from "./game";
import type { CupOptions } from "./rulesBody";

export const RulesBody = lazy(async () => (await import("./rulesBody")).loadRulesBody());

/** Opens the rules with the options that are in force here. */
export function RulesButton({ rules, cup }: { rules: Rules; cup?: CupOptions }) {
  const [open, setOpen] = useState(false);
  const title = `${common.rules}: ${gameOf(rules).words.name}`;
  return (
    <>
      <Button look="small" onClick={() => setOpen(true)}>
        <Icon name="book" /> {common.rules}
      </Button>
      {open && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          <RulesBody rules={rules} cup={cup} />
        </Dialog>
      )}
    </>
  );
}

export function RulesPage({ game }: { game: Game }) {
  const title = `${common.rules}: ${game.words.name}`;
  useTitle(title);
  return (
    <article class="page narrow">
      <h1 class="with-emblem">
        <game.Emblem /> {title}
      </h1>
      <RulesBody
        general
        rules={game.defaults}
        cup={{
          format: "knockout",
          rounds: null,
          points_for_win: 1,
          judged: true,
          ready_seconds: 300,
          venue: playsOnline(game) ? "online" : "table",
        }}
      />
    </article>
  );
}
