"""Each command's work, in a module of its name, which `app` loads when the command is run."""
