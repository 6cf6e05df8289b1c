import type { ComponentChildren } from "preact";
import { LanguageButton } from "../ui/controls/LanguageButton";
import { SoundButton } from "../ui/controls/SoundButton";
import { Connection } from "../ui/page/Connection";

/** A table's screen while it has no board. Unlike the top bar, it leads nowhere. */
export function Frame({ title, children }: { title?: string; children: ComponentChildren }) {
  return (
    <div class="table-frame">
      <header>
        <span class="muted">{title}</span>
        <Connection />
        <LanguageButton />
        <SoundButton />
      </header>
      <div class="stack centred">{children}</div>
    </div>
  );
}
