"""Dice that roll what a test tells them to."""

from horsegame.engine.model.dice import Dice


class Scripted(Dice):
    """Gives the listed rolls, and then middling ones. Notes the size of each die asked for."""

    def __init__(self, *rolls):
        super().__init__("ties")
        self.rolls, self.asked = list(rolls), []

    def d(self, sides):
        self.asked.append(sides)
        roll = self.rolls.pop(0) if self.rolls else (sides + 1) // 2
        assert 1 <= roll <= sides, f"a d{sides} cannot roll {roll}"
        return roll
