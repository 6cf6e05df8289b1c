"""The `plansza` command and its subcommands."""
