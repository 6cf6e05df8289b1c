import { language } from "../language";
import { Button } from "./fields";
import { common } from "./texts";

export function LanguageButton() {
  const other = language.value === "pl" ? "en" : "pl";
  const switchLanguage = () => {
    language.value = other;
  };
  return (
    <Button look="plain" onClick={switchLanguage}>
      <span lang={other}>{common.otherLanguage}</span>
    </Button>
  );
}
