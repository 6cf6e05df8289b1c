"""A rules form is filled in before any room exists, so no view can give it defaults and maxima."""

import msgspec
import pytest

from engine.games import GAMES, Rules
from tests.client.test_translations import node

FORMS = """
import { buildSync } from "esbuild";

Object.defineProperty(globalThis, "navigator", { value: { languages: ["en"], vendor: "" } });
const document = { documentElement: {}, querySelector: () => ({}), addEventListener() {} };
Object.assign(globalThis, { document, location: {}, addEventListener() {} });
const built = buildSync({
  entryPoints: ["src/games/index.ts"], bundle: true, format: "esm", write: false,
  loader: { ".css": "empty" },
});
const { GAMES } = await import(
  `data:text/javascript,${encodeURIComponent(built.outputFiles[0].text)}`
);
const numberFields = (node) =>
  Array.isArray(node) ? node.flatMap(numberFields)
  : node?.props?.max ? [node.props]
  : node?.props ? numberFields(node.props.children) : [];
const forms = GAMES.map(({ id, defaults, RulesForm }) => {
  let rules;
  const onChange = (changed) => { rules = changed; };
  const entered = (field, value) => (field.onChange(value), rules);
  const fields = numberFields(RulesForm({ rules: defaults, venue: "online", onChange })).map(
    (field) => [field.min, field.max, field.max + 1].map((value) => entered(field, value)),
  );
  return [id, { defaults, fields }];
});
console.log(JSON.stringify(Object.fromEntries(forms)));
process.exit();
"""

every_game = pytest.mark.parametrize("game", [game.name for game in GAMES])


@pytest.fixture(scope="module")
def forms():
    return node("--input-type=module", source=FORMS)


@every_game
def test_a_form_starts_from_the_engines_defaults(forms, game):
    assert forms[game]["defaults"] == msgspec.to_builtins(msgspec.convert({"game": game}, Rules))


def test_a_form_takes_numbers_up_to_the_engines_limits(forms):
    fields = [field for form in forms.values() for field in form["fields"]]
    assert len(fields) >= 6
    for least, most, too_much in fields:
        msgspec.convert([least, most], list[Rules])
        with pytest.raises(msgspec.ValidationError, match="<="):
            msgspec.convert(too_much, Rules)
