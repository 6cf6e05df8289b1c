import { muted } from "../browser/sound";
import { Icon } from "../Icon";
import { common } from "../texts";
import { Button } from "./Button";

export function SoundButton() {
  const switchSound = () => {
    muted.value = !muted.value;
  };
  return (
    <Button look="plain" aria-label={common.mute} aria-pressed={muted.value} onClick={switchSound}>
      <Icon name={muted.value ? "muted" : "sound"} />
    </Button>
  );
}
