import { texts } from "../../language";
import { Select } from "./fields";

const t = texts({
  question: ["Litery wyglądają źle?", "Do the letters look wrong?"],
  label: ["Jak zapisano ten plik", "How this file was saved"],
  detect: ["Rozpoznaj automatycznie", "Work it out for me"],
  hint: ["Wybieraj po kolei, aż nazwiska będą poprawne.", "Try each until the names look right."],
  readAs: [(name: string) => `Odczytano jako: ${name}.`, (name: string) => `Read as: ${name}.`],
});

/** By the server's names for them, the likeliest first. */
const ENCODINGS: Record<string, string> = texts({
  cp1250: ["Polski Windows, Excel (1250)", "Polish Windows, Excel (1250)"],
  "utf-8": ["Nowsze programy (UTF-8)", "Newer programs (UTF-8)"],
  "iso8859-2": ["Starszy Linux (ISO-8859-2)", "Older Linux (ISO-8859-2)"],
  cp852: ["Polski DOS (CP852)", "Polish DOS (CP852)"],
  "mac-latin2": ["Starszy Mac", "Older Mac"],
  cp1252: ["Zachodni Windows (1252)", "Western Windows (1252)"],
  cp1251: ["Cyrylica, Windows (1251)", "Cyrillic, Windows (1251)"],
  cp866: ["Cyrylica, DOS (CP866)", "Cyrillic, DOS (CP866)"],
  "koi8-r": ["Cyrylica (KOI8-R)", "Cyrillic (KOI8-R)"],
});

/** Unicode proves itself, while a code page that the server picks is only a guess. */
export function isCodePage(encoding: string): boolean {
  return !/^(utf|ascii)/.test(encoding);
}

interface Props {
  /** Empty while the server detects it. */
  value: string;
  /** The encoding of what is on the screen. */
  used?: string | null;
  /** Unfolds the choice, when the letters are likely to be wrong. */
  suspect: boolean;
  onChange(encoding: string): void;
}

/** Lets a person name a text file's encoding. It stays folded away while all is well. */
export function EncodingChoice({ value, used, suspect, onChange }: Props) {
  const guess = used && !value ? ENCODINGS[used] : undefined;
  return (
    <details open={suspect || value !== ""}>
      <summary>{t.question}</summary>
      <Select
        label={t.label}
        value={value}
        options={[["", t.detect], ...Object.entries(ENCODINGS)]}
        onChange={onChange}
      />
      <small>
        {guess && t.readAs(guess)} {t.hint}
      </small>
    </details>
  );
}
