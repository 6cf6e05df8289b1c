import { language } from "../../language";
import { common } from "../texts";
import { Button } from "./Button";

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
