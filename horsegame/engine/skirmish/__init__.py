"""Card-draw combat, and the raids and expeditions that lead to it."""
