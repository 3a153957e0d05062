"""Starting and finishing a run: the title, new and saved campaigns, the ending and the hall."""
