"""Counting an organiser's actions, and the spreadsheet that they start from."""

import io

import openpyxl
from playwright.async_api import expect

COUNT_ACTIONS = """actions = 0;
addEventListener("pointerdown", () => actions++, true);
addEventListener("keydown", ({ key }) => key === "Control" || actions++, true);
addEventListener("input", ({ target }) => /^(file|text)$/.test(target.type) && actions++, true);"""
"""A text that is put in at once, as by `insert_text`, is one action."""


def workbook(rows):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(saved)
    return {"name": "a.xlsx", "mimeType": "application/octet-stream", "buffer": saved.getvalue()}


async def press(target):
    """Having to scroll to it would be an action too."""
    await expect(target).to_be_in_viewport()
    await target.click()


async def choose_file(page, label, file):
    async with page.expect_file_chooser() as choosing:
        await press(page.get_by_text(label))
    await (await choosing.value).set_files(file)
