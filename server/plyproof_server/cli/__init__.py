"""The `plyproof` command: a module for each subcommand."""
