"""The results as a page for the school's site."""

import re
from html import unescape

from tests import playing
from tests.pictures import png
from tests.server.wire import fetch, http

NAMES = ["Łucja Żółkiewska", "<script>x</script> Nowak", "Jan Kowalski", "Jan Kowalski", "Iga Lis"]
BY_YEAR = ["Dziewczęta, roczniki 2013–2014", "ur. 2015 i młodsi"]
FORMATS = ["swiss", "round_robin", "knockout"]


def tables(html):
    """Each table's rows, as the texts of their cells."""
    return [
        [
            [
                unescape(re.sub("<small>.*|<.*?>", "", cell))
                for cell in re.findall("<t[dh].*?</t[dh]>", row)
            ]
            for row in re.findall("<tr>(.*?)</tr>", body)
        ]
        for body in re.findall("<tbody>(.*?)</tbody>", html, re.S)
    ]


async def play(organiser, watch, cup):
    """The lower entry wins, except that 3 and 4 tie where a tie stands."""
    await organiser.send(watch.stream, "draw", cup=cup)
    while True:
        await watch.until(
            lambda v: (
                playing.matches(watch, "called", cup)
                or v["cups"][cup]["podium"]
                or v["cups"][cup]["status"] == "tied"
            )
        )
        if watch.view["cups"][cup]["status"] == "tied":
            await organiser.send(watch.stream, "break_tie", cup=cup, by="lot")
            await watch.until(lambda view: view["cups"][cup]["podium"])
        if watch.view["cups"][cup]["podium"]:
            return
        match = playing.matches(watch, "called", cup)[0]
        winner = min(side["entry"] for side in match["sides"])
        winner = None if winner == 3 and FORMATS[cup] != "knockout" else winner
        await organiser.send(watch.stream, "award", cup=cup, match=match["id"], winner=winner)
        await watch.until(lambda _, n=match["id"]: playing.matches(watch, None, cup)[n]["outcome"])


async def test_the_page_ranks_everybody_in_every_format_and_gives_little_away(node, connect):
    organiser = await connect(node, organiser=True)
    cup = {"rules": playing.CHECKERS, "venue": "table", "judged": False, "name": "<i>A</i>"}
    cups = [
        *(cup | {"format": each} for each in FORMATS),
        *({"rules": {"game": "jenga"}, "name": name} for name in BY_YEAR),
    ]
    stream = await organiser.send(None, "create_tournament", name="</title><b>&", cups=cups)
    shared = {"cups": [0, 1, 2, 3], "present": True, "born": "2014-03-02"}
    groups = ["4a", "rocznik 2014", "4a", "5b", "5b"]
    people = [shared | {"name": n, "group": g} for n, g in zip(NAMES, groups, strict=True)]
    await organiser.send(stream, "add_entries", people=people)
    await http(node, f"/api/tournaments/{stream}/logo", png())
    watch, path = await organiser.watch(stream), f"/api/tournaments/{stream}/results.html"
    for number in range(3):
        await play(organiser, watch, number)

    short = (await fetch(node, path, key=node.key)).body.decode()
    assert [hidden for hidden in ("Żółkiewska", "Kowalski", "4a", " (2)") if hidden in short] == []
    assert sorted(row[:3] for row in tables(short)[1]) == [
        ["1", "Łucja Ż.", "4"],
        ["2", "<script>x</script> N.", "3"],
        ["3", "Jan K.", "2"],
        ["4", "Iga L.", "0,5"],
        ["4", "Jan Ko.", "0,5"],
    ]

    assert (await fetch(node, f"{path}?names=full")).status == 403
    await organiser.send(stream, "configure", show_groups=True)
    full = (await fetch(node, f"{path}?names=full&lang=en", key=node.key)).body.decode()
    for rows, cup in zip(tables(full), watch.view["cups"][:3], strict=True):
        assert [[int(rank), name, *map(float, rest)] for rank, name, *rest in rows] == [
            [rank, NAMES[score["entry"]], score["points"], *score["tie_breaks"]]
            for rank, score in sorted(
                zip(cup["ranks"], cup["scores"], strict=True), key=lambda row: row[0]
            )
        ]
    assert all(each in full for each in ("<small>4a", 'lang="en"', "Play has not begun"))
    assert re.findall("<h2>(Jenga.*?)<", short) == [
        "Jenga: Dziewczęta, grupa wiekowa 2",
        "Jenga: grupa wiekowa 1",
    ]
    for html in (short, full):
        assert not re.search(r"<script|<i>|<b>&|201[345]|url\(|@import", html)
        assert {link[:5] for link in re.findall('(?:src|href)="(.*?)"', html)} == {"data:", "#part"}

    podiums = [{"name": "Klasy 5"}, {"name": "Pierwsi", "category": {"classes": ["4a"]}}]
    await organiser.send(stream, "configure", podiums=podiums, teams={"by": "group", "best": 2})
    await watch.until(lambda view: view["awards"]["teams"])
    html = (await fetch(node, path)).body.decode()
    assert re.findall("<h3>(.*?)<", html) == ["Klasy 5", "Pierwsi", "Klasyfikacja ogólna"] * 3
    assert tables(html)[3:5] == [
        [["1", "Jan Ko."], ["1", "Iga L."]],
        [["1", "Łucja Ż."], ["2", "Jan K."]],
    ]
    assert tables(html)[-1] == [
        [
            str(team["rank"]),
            team["name"].replace("rocznik 2014", f"drużyna {n}"),
            str(team["points"]),
        ]
        for n, team in enumerate(watch.view["awards"]["teams"], 1)
    ]
    assert "2014" not in html
