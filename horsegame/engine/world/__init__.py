"""Beyond the gate: the year, the league, its rivals, and whatever turns up."""
