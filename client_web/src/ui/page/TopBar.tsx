import { LanguageButton } from "../controls/LanguageButton";
import { SoundButton } from "../controls/SoundButton";
import { ICON } from "../messages/attention";
import { Connection } from "./Connection";

export function TopBar() {
  return (
    <header class="top-bar">
      <a class="brand" href="/">
        <img src={ICON} alt="" width="28" height="28" />
        <span>Plansza</span>
      </a>
      <Connection />
      <LanguageButton />
      <SoundButton />
    </header>
  );
}
