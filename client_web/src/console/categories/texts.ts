import { texts } from "../../language";

export const t = texts({
  name: ["Kategoria", "Category"],
  nameHint: [
    "Nazwa taka jak „klasy 1–3”, „do lat 10”, „roczniki 2015–2017” albo „dziewczęta” sama mówi, kto tu gra.",
    "A name such as “classes 1–3”, “U10”, “born 2015–2017” or “girls” says by itself who plays here.",
  ],
  nameTaken: ["Dwie kategorie mają tę samą nazwę.", "Two categories have the same name."],
  ownConditions: ["Wybieram, kto tu gra", "Choose who plays here"],
  conditionsHint: [
    "Trzeba spełnić wszystkie warunki. Bez warunków grają tu wszyscy pozostali.",
    "All conditions must be met. With none, everybody else plays here.",
  ],
  classes: ["Klasy", "Classes"],
  groups: ["Pojedyncze klasy albo grupy", "Single classes or groups"],
  groupsHint: ["Po przecinku, np. 4a, 4b, rodzice.", "With commas, as in 4a, 4b, parents."],
  bornFrom: ["Od rocznika", "Born in or after"],
  bornTo: ["Do rocznika", "Born in or before"],
  anySex: ["wszyscy", "any"],
  addColumn: ["+ Inna kolumna", "+ Another column"],
  header: ["Nagłówek kolumny", "The column's header"],
  values: ["Wartości, po jednej w wierszu", "Values, one on each line"],
  valuesOf: [
    (column: string) => `${column}: po jednej wartości w wierszu`,
    (column: string) => `${column}: one value on each line`,
  ],
  inTheList: ["Na liście są", "The list has"],
  removeCondition: ["Usuń warunek", "Remove the condition"],

  group: ["Klasa", "Class"],
  year: ["Rok urodzenia", "Year of birth"],
  sex: ["Płeć", "Sex"],
  school: ["Szkoła", "School"],
  f: ["dziewczęta", "girls"],
  m: ["chłopcy", "boys"],
  oneClass: [(name: string) => `klasa ${name}`, (name: string) => `class ${name}`],
  manyClasses: [(names: string) => `klasy ${names}`, (names: string) => `classes ${names}`],
  bornIn: [(year: number) => `rocznik ${year}`, (year: number) => `born in ${year}`],
  bornBetween: [(span: string) => `roczniki ${span}`, (span: string) => `born ${span}`],
  orYounger: [(born: string) => `${born} i młodsi`, (born: string) => `${born} or later`],
  orOlder: [(born: string) => `${born} i starsi`, (born: string) => `${born} or earlier`],
  everybody: ["wszyscy", "everybody"],
  theRest: ["wszyscy pozostali", "everybody else"],
  onlyNamed: [
    "osoby, które mają tę nazwę w kolumnie „Kategoria”",
    "whoever has this name in a “Category” column",
  ],
  takes: [(who: string) => `Grają tu: ${who}.`, (who: string) => `Takes: ${who}.`],
  fitNow: [
    (people: string) => `Z listy: ${people}.`,
    (people: string) => `From the list: ${people}.`,
  ],
  misfits: [
    (n: number) => `Osoby, które nie pasują do żadnej kategorii albo pasują do dwóch: ${n}.`,
    (n: number) => `People who fit no category, or two: ${n}.`,
  ],
  lacking: [
    (what: string) => `Kategorie potrzebują danych, których nie zapisano: ${what}.`,
    (what: string) => `The categories need what has not been stored: ${what}.`,
  ],
  readAfterSaving: [
    "Po zapisaniu wczytaj listę jeszcze raz. Nikt się nie zdubluje.",
    "After saving, read the list again. Nobody will be doubled.",
  ],

  forAllGames: ["Kategorie we wszystkich grach", "Categories for every game"],
  division: ["Podział", "Division"],
  undivided: ["bez podziału na klasy", "not by class"],
  own: ["własne kategorie", "my own categories"],
  bySex: ["Osobno dziewczęta i chłopcy", "Girls and boys apart"],
  add: ["+ Kategoria", "+ Category"],
  remove: ["Usuń kategorię", "Remove the category"],
  cupCount: [
    (n: number) => `Każda kategoria ma w każdej grze swój puchar. Razem pucharów: ${n}.`,
    (n: number) => `Each category has its own cup in each game. Cups in all: ${n}.`,
  ],
});
