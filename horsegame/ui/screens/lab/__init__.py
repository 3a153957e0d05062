"""Setting up an experiment, and watching it run."""
