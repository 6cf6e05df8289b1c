"""Every text is in both languages, and Polish follows its own rules."""

import json
import subprocess
import sys
from itertools import chain
from pathlib import Path
from typing import get_args

import pytest

from engine.games import GAMES
from engine.public_record import NoteKind, Reason
from engine.refusal import Code, MoveCode
from tests.paths import ROOT

CLIENT = ROOT / "client_web"
NODE = Path(sys.executable).parent / "node"


def node(*arguments, source=None):
    done = subprocess.run(
        [NODE, *arguments], cwd=CLIENT, input=source, capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


@pytest.fixture(scope="module")
def client():
    sources = [path.relative_to(CLIENT) for path in (CLIENT / "src").rglob("*.ts*")]
    return node("untranslated.mjs", *sources)


def test_nothing_on_a_screen_is_untranslated(client):
    assert client["faults"] == []


def test_every_code_that_the_server_sends_has_a_text(client):
    for name, codes in [("refusals", Code), ("noteKinds", NoteKind), ("reasons", Reason)]:
        assert set(get_args(codes)) - set(client["keys"][name]) == set()


@pytest.mark.parametrize("game", [game.name for game in GAMES])
def test_a_games_own_refusals_have_their_texts_in_its_folder(client, game):
    ours = [why for why in MoveCode.__subclasses__() if why.__module__.split(".")[1] == game]
    assert set(chain(*ours)) == set(client["keys"].get(f"games/{game}/refusals", []))


def test_each_way_to_miss_a_translation_is_found(tmp_path):
    source = tmp_path / "Page.tsx"
    source.write_text(
        """
        const t = texts({
          good: [(n: number) => `Stół ${n}`, (n: number) => `Table ${n}`],
          absent: ["Stół"],
          blank: [" ", "Table"],
          hollow: [(n: number) => `Stół ${n}`, () => ""],
          copied: ["Table", "Table"],
          swapped: ["Table", "Stół"],
        });
        toast("Saved");
        const page = (
          <p class="muted" aria-label="Tables">
            Hello {t.good(1)} · {kind === "table" && t.blank} {busy ? `Wait ${n}` : t.blank}
          </p>
        );
        """,
        encoding="utf-8",
    )
    faults = node("untranslated.mjs", source)["faults"]
    assert [fault.removeprefix(f"{source}: ") for fault in faults] == [
        "absent: not one Polish and one English text",
        "blank: no Polish text",
        "hollow: no English text",
        "copied: the same in both",
        "swapped: Polish in the English text",
        "Saved: outside texts()",
        "Hello: outside texts()",
        "Wait: outside texts()",
        "Tables: outside texts()",
    ]


IN_BOTH_LANGUAGES = """
import { buildSync } from "esbuild";

process.env.TZ = "Europe/Warsaw";
Object.defineProperty(globalThis, "navigator", { value: { languages: ["de", "pl-PL", "en"] } });
Object.assign(globalThis, { document: { documentElement: {} }, addEventListener() {} });
const contents = `export * from "./src/language"; export * from "./src/ui/texts";`;
const built = buildSync({
  stdin: { contents, resolveDir: "." }, bundle: true, format: "esm", write: false,
});
const { language, texts, common, byName, dayAndTime, timeOfDay } = await import(
  `data:text/javascript,${encodeURIComponent(built.outputFiles[0].text)}`
);
const t = texts({ wait: [(n) => `A w sali ${n} min i 5 sów`, (n) => `A ${n} min wait`] });
const names = "Żaneta,Zosia,Źdźbło,Łucja,Lwia,Marek,ala 10,Ala 2,Ćma,Czesław".split(",");
const when = Date.UTC(2026, 9, 5, 13, 7);
const read = () => ({
  lang: document.documentElement.lang,
  people: [0, 1, 2, 5, 12, 21, 22, 112].map(common.people),
  sorted: names.map((name) => ({ name })).sort(byName).map(({ name }) => name).join(", "),
  times: [timeOfDay(when), dayAndTime(when)],
  wait: t.wait(3),
});
const polish = read();
language.value = "en";
console.log(JSON.stringify([polish, read()]));
"""


def test_plurals_sorting_dates_and_line_breaks():
    polish, english = node("--input-type=module", source=IN_BOTH_LANGUAGES)
    alphabet = "Ala 2, ala 10, Czesław, Ćma, Lwia, Łucja, Marek, Zosia, Źdźbło, Żaneta"
    assert (polish["lang"], english["lang"]) == ("pl", "en")
    assert polish["sorted"] == english["sorted"] == alphabet
    assert ", ".join(polish["people"]) == (
        "0 osób, 1 osoba, 2 osoby, 5 osób, 12 osób, 21 osób, 22 osoby, 112 osób"
    )
    assert english["people"][:3] == ["0 players", "1 player", "2 players"]
    assert polish["times"] == ["15:07", "5 paź, 15:07 CEST"]
    assert english["times"] == ["15:07", "5 Oct, 15:07 CEST"]
    assert polish["wait"] == "A~w~sali 3~min i~5 sów".replace("~", "\N{NO-BREAK SPACE}")
    assert english["wait"] == "A 3 min wait"
