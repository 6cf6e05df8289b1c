import { muted } from "../browser/sound";
import { Button } from "../controls/Button";
import { LanguageButton } from "../controls/LanguageButton";
import { Icon } from "../Icon";
import { ICON } from "../messages/attention";
import { common } from "../texts";
import { Connection } from "./Connection";

export function TopBar() {
  const switchSound = () => {
    muted.value = !muted.value;
  };
  return (
    <header class="top-bar">
      <a class="brand" href="/">
        <img src={ICON} alt="" width="28" height="28" />
        <span>Plansza</span>
      </a>
      <Connection />
      <LanguageButton />
      <Button
        look="plain"
        aria-label={common.mute}
        aria-pressed={muted.value}
        onClick={switchSound}
      >
        <Icon name={muted.value ? "muted" : "sound"} />
      </Button>
    </header>
  );
}
