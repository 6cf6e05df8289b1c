"""The files that come in and go out: rosters, results, public records and exports."""
