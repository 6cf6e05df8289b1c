"""Downloading the results as spreadsheets."""

import csv
import io

import openpyxl

from tests import playing
from tests.playing import CHECKERS
from tests.server.web.routes.rosters import ROSTER
from tests.server.wire import http


async def with_roster(connect, node, *cups):
    organiser, watch, _ = await playing.tournament(connect, node, 0, *cups)
    api = f"/api/tournaments/{watch.stream}"
    assert (await http(node, f"{api}/roster?store=1&present", ROSTER))[0] == 200
    await watch.until(lambda view: view["entries"])
    return organiser, watch, api


async def test_results_open_in_polish_excel_with_names_as_text_and_no_ages(node, connect):
    cup = {"rules": CHECKERS, "venue": "table", "judged": False}
    organiser, watch, api = await with_roster(connect, node, cup)
    await organiser.send(watch.stream, "configure", short_names=True)
    await organiser.send(watch.stream, "draw", cup=0)
    while called := playing.matches(watch, "called"):
        winner = min(side["entry"] for side in called[0]["sides"])
        await organiser.send(
            watch.stream, "report_result", cup=0, match=called[0]["id"], attempt=1, winner=winner
        )

    _, saved = await http(node, f"{api}/results.csv")
    rows = list(csv.reader(io.StringIO(saved.decode("utf-8-sig")), delimiter=";"))
    assert saved.startswith(b"\xef\xbb\xbf")
    assert rows[1] == ["Warcaby", "1", "Łucja Żółć", "4a", "2", "Finał", "Mistrz gry", "1", "", ""]
    assert rows[2][2] == "'=1+1"
    assert b"2015" not in saved
    public = (await http(node, f"{api}/results.csv", organiser=False))[1].decode()
    assert "Łucja Ż.;;" in public
    _, english = await http(node, f"{api}/results.csv?lang=en&separator=comma")
    assert "Checkers,1,Łucja Żółć,4a" in english.decode()
    assert (await http(node, f"{api}/results.csv?separator=tab"))[0] == 400

    book = openpyxl.load_workbook(io.BytesIO((await http(node, f"{api}/results.xlsx?lang=en"))[1]))
    cell = book["Standings"]["C3"]
    assert (cell.value, cell.data_type, book["Matches"].max_row) == ("=1+1", "s", 4)


async def test_the_workbook_shows_a_replayed_final_and_a_lot(node, connect):
    cup = {"rules": CHECKERS, "venue": "table", "judged": False}
    organiser, watch, _ = await playing.tournament(connect, node, 3, cup)

    async def last_columns():
        _, saved = await http(node, f"/api/tournaments/{watch.stream}/results.xlsx?lang=en")
        book = openpyxl.load_workbook(io.BytesIO(saved))
        return [[row[-1] for row in sheet.values] for sheet in book]

    await organiser.send(watch.stream, "draw", cup=0)
    for finished in range(6):  # each beats the next, twice round
        await watch.until(lambda _, n=finished: len(playing.matches(watch, "finished")) == n)
        await watch.until(lambda _: playing.matches(watch, "called"))
        (match,) = playing.matches(watch, "called")
        pair = {side["entry"] for side in match["sides"]}
        winner = 2 if pair == {0, 2} else min(pair)
        await organiser.send(watch.stream, "award", cup=0, match=match["id"], winner=winner)
    assert await last_columns() == [
        ["Tie in the final", *["a replay of the final, lot"] * 3],
        ["Replay of the final", None, None, None, 1, 1, 1],
    ]

    (loser,) = pair - {winner}
    await organiser.send(watch.stream, "correct", cup=0, match=match["id"], winner=loser, voids=[])
    assert (await last_columns())[0][1:] == ["a replay of the final"] * 3


async def test_the_sheets_have_every_place_in_every_format_and_halves_as_numbers(node, connect):
    cups = [{"rules": CHECKERS, "venue": "table", "judged": False, "name": n} for n in "AB"]
    organiser, watch, _ = await playing.tournament(
        connect, node, 6, cups[0], {**cups[1], "format": "round_robin"}
    )
    for cup in (0, 1):
        await organiser.send(watch.stream, "draw", cup=cup)
        await watch.until(lambda view, n=cup: view["cups"][n]["matches"])
        for number in range(len(playing.matches(watch, cup=cup))):
            pair = {side["entry"] for side in playing.matches(watch, cup=cup)[number]["sides"]}
            winner = None if cup and pair == {4, 5} else min(pair)
            await organiser.send(watch.stream, "award", cup=cup, match=number, winner=winner)
            await watch.until(
                lambda view, c=cup, n=number: view["cups"][c]["matches"][n]["outcome"]
            )

    api = f"/api/tournaments/{watch.stream}/results"
    saved = (await http(node, f"{api}.csv"))[1].decode("utf-8-sig")
    header, *rows = csv.reader(io.StringIO(saved), delimiter=";")
    assert header[7:9] == ["Miejsce w klasyfikacji", "Punkty"]
    assert header[10:] == ["Bezpośrednie partie", "Sonneborn–Berger", "Wygrane partie"]
    assert [row[1] for row in rows] == [*"123", "", "", "", *"123455"]
    assert [row[7] for row in rows] == [*"123444", *"123455"]
    assert rows[-1][8:] == ["0,5", "", "0,5", "0,25", "0"]
    book = openpyxl.load_workbook(io.BytesIO((await http(node, f"{api}.xlsx?lang=en"))[1]))
    assert [*book["Standings"].values][-1][7:] == (5, 0.5, None, 0.5, 0.25, 0)
    assert [row[5] for row in book["Matches"].values if row[6] == "a draw"] == [None]
