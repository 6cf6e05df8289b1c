import { language } from "../language";
import { Button } from "./fields";
import { common } from "./texts";

export function LanguageButton() {
  const switchLanguage = () => {
    language.value = language.value === "pl" ? "en" : "pl";
  };
  return (
    <Button look="plain" aria-label={common.otherLanguage} onClick={switchLanguage}>
      {common.otherLanguageCode}
    </Button>
  );
}
