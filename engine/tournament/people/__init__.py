"""Who takes part: entries, the roster, and the roles of judges and referees."""
