"""The browser's check of a Swiss cup's and a round robin's lots, on honest and altered views."""

import json
from contextlib import suppress
from copy import deepcopy

from engine.refusal import Refusal
from tests.client.test_translations import node
from tests.engine.tournament.formats.league.leagues import LeagueRun, all_tied

CHECK = """
import { readFileSync } from "node:fs";
import { buildSync } from "esbuild";

Object.defineProperty(globalThis, "navigator", { value: { languages: ["en"] } });
Object.assign(globalThis, { document: { documentElement: {} }, addEventListener() {} });
const built = buildSync({
  entryPoints: ["src/check/lot/checkLot.ts"], bundle: true, format: "esm", write: false,
});
const { checkLot } = await import(
  `data:text/javascript,${encodeURIComponent(built.outputFiles[0].text)}`
);
const faults = (view) => view.record.flatMap(({ lot }, line) =>
  lot ? checkLot(view, line, lot).findings.filter(({ mark }) => mark === "bad") : []);
const views = JSON.parse(readFileSync(0));
console.log(JSON.stringify(views.map((view) => faults(view).at(-1)?.text ?? null)));
"""


def last_faults(views):
    return node("--input-type=module", "-e", CHECK, source=json.dumps(views))


def early_ruling(run, number):
    """Whatever can change the pairs of the lot, or begin their round."""
    random, cup = run.world.random, run.cup
    entry, match = random.choice(sorted(cup.entrants)), random.choice(run.matches()).id
    places = random.sample(sorted(cup.places), 2)

    def undo():
        run.undo(random.choice(run.ask("desk")["undoable"][-2:] or [0]))

    changes = [
        lambda: run.judge("late_entry", cup=0, name=f"Spóźniona {number}"),
        lambda: run.judge("withdraw", cup=0, entry=entry, disqualify=random.random() < 0.3),
        lambda: run.judge("reinstate", cup=0, entry=min(cup.left, default=0), voids=[]),
        lambda: run.judge("sit_out", cup=0, entry=entry, round=1, out=random.random() < 0.7),
        lambda: run.judge("swap", cup=0, places=places),
        lambda: run.judge("redraw", cup=0, round=1, phrase="żubr"),
        *[undo] * 2,
    ]
    starts = [
        run.start_round,
        lambda: run.judge("set_pace", cup=0, waits_for_judge=not cup.waits_for_judge),
        lambda: run.judge("walkover", cup=0, match=match, winner=min(run.pair(match))),
        lambda: run.play_round(run.by_chance),
    ]
    random.choice(starts if random.random() < 0.15 else changes)()


def unsettled(seed):
    format = ("swiss", "swiss", "round_robin")[seed % 3]
    run = LeagueRun.drawn(3 + seed % 7, seed=seed, format=format, judged=seed % 5 > 0, audit=False)
    for number in range(14):
        with suppress(Refusal):
            early_ruling(run, number)
    return run.view


def test_the_browser_builds_the_engines_pairs_for_any_field_and_any_rulings():
    views = [
        LeagueRun.drawn(size, format=format, audit=False).view
        for format in ("swiss", "round_robin")
        for size in (*range(2, 10), 23, 24)
    ]
    views += map(unsettled, (*range(30), 129, 432, 447))
    assert last_faults(views) == [None] * len(views)


def exchange(field):
    def alter(cup):
        a, b = (match["sides"][1] for match in cup["matches"][:2])
        a[field], b[field] = b[field], a[field]

    return alter


def other_first_move(cup):
    cup["matches"][0]["first"] = cup["matches"][0]["sides"][1]["entry"]


def other_bye(cup):
    cup["byes"][0]["entry"] = cup["matches"][0]["sides"][0]["entry"]


def other_round(cup):
    cup["matches"][1]["round"] = 2


def other_third(cup):
    """Whoever the lot made fourth takes the third place, in every list that shows it."""
    third, fourth = cup["ranks"].index(3), cup["ranks"].index(4)
    cup["ranks"][third], cup["ranks"][fourth] = 4, 3
    cup["podium"][2] = cup["standings"][2]["entry"] = cup["scores"][fourth]["entry"]


def other_table(cup):
    cup["ranks"] = [{1: 2, 2: 1}.get(rank, rank) for rank in cup["ranks"]]


def not_level(cup):
    cup["scores"][0]["points"] += 1


def test_an_altered_pair_seat_bye_round_or_podium_fails():
    swiss = LeagueRun.drawn(7, judged=True).view
    level = LeagueRun.drawn(4, format="round_robin")
    level.play_out(all_tied)
    of_pairs = [exchange("entry"), exchange("place"), other_first_move, other_round]
    cases = [
        *((swiss, lie, "The pairs of round 1 are not") for lie in (*of_pairs, other_bye)),
        *((level.view, lie, "The pairs of the rounds are not") for lie in of_pairs),
        *((level.view, lie, "The result shown") for lie in (other_third, other_table, not_level)),
    ]
    views = [deepcopy(view) for view, _, _ in cases]
    for view, (_, lie, _) in zip(views, cases, strict=True):
        lie(view["cups"][0])
    *faults, honest_swiss, honest_level = last_faults([*views, swiss, level.view])
    assert (honest_swiss, honest_level) == (None, None)
    for fault, (_, lie, said) in zip(faults, cases, strict=True):
        assert str(fault).startswith(said), lie
