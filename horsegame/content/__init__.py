"""Assets and players' files, read into checked, typed rules. Internal."""
