import { Confirm } from "../../ui/controls/Dialog";
import { holderOf, isPlaying, type Viewer } from "./held";
import { t } from "./switchTexts";

interface Props extends Viewer {
  code: string;
  onAnswer(agreed: boolean): void;
}

export function SwitchDialog({ code, onAnswer, ...viewer }: Props) {
  const next = holderOf(viewer.you, code);
  return (
    <Confirm
      title={t.switchTitle}
      action={t.switch}
      onConfirm={async () => onAnswer(true)}
      onClose={() => onAnswer(false)}
    >
      <p>
        {next ? t.knownCard(next.own.name) : t.strangeCard}{" "}
        {viewer.you.own && t.staysHere(viewer.you.own.name)}
      </p>
      <PlayingWarning {...viewer} />
    </Confirm>
  );
}

export function PlayingWarning(viewer: Viewer) {
  const { own } = viewer.you;
  return own && isPlaying(viewer) ? <p class="notice">{t.isPlaying(own.name)}</p> : null;
}
