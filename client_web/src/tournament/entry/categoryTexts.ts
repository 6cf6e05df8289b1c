import { texts } from "../../language";

export const t = texts({
  whichClass: ["Do której klasy chodzisz?", "Which class are you in?"],
  noClass: ["Do innej albo do żadnej", "Another one, or none"],
  whichYear: ["Twój rok urodzenia", "Your year of birth"],
  whichCategory: [
    (games: string) => `${games}: w której kategorii?`,
    (games: string) => `${games}: in which category?`,
  ],
  everybodyElse: ["pozostali", "everybody else"],
  choose: ["Wybierz…", "Choose…"],
  chooseClass: ["Wybierz swoją klasę.", "Choose your class."],
  chooseYear: ["Wybierz rok urodzenia.", "Choose your year of birth."],
  chooseCategory: ["Wybierz kategorię.", "Choose a category."],
});
