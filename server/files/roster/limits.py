"""The limits on a roster."""

MOST_BYTES = 5 * 2**20
MOST_PEOPLE = 10_000
MOST_PROBLEMS = 50
MOST_COLUMNS = 200
MOST_SHEETS = 50

# In characters.
CELL_LIMIT = 300
GROUP_LIMIT = 40
QUOTE_LIMIT = 60  # also of a detail and its header
