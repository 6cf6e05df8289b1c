"""Lists of people, as organisers paste or save them. See docs/organiser/roster.md.

`reader.read_roster` is the way in. `file_types/` turns bytes into a `grid` of text, `layout/`
finds what each column holds, and which rows are not people, and `person` reads each row with the
parsers in `cells/`. The organiser's `corrections` take the place of any guess.
"""
