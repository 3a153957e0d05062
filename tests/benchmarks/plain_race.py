"""Lake Sentimental as a single-purpose script: what the lab's general engine is timed against."""

import random
import sys

SECTIONS = ["hill", "briars", "village", "bridge", "fort"] * 2
LOWS = [22, 22, 22, 22, 22, 21, 21, 21, 23, 21]


def d(sides):
    return random.randint(1, sides)


class Horse:
    def __init__(self, name, movement, constitution):
        self.name, self.movement, self.constitution = name, movement, constitution
        self.hit_points = d(8) + d(8)
        self.zone = self.exhaustion = self.step = 0
        self.total = None

    def checks(self):
        return d(20) <= self.constitution - self.exhaustion

    def rank(self):
        return self.zone, self.total or -1, random.random()


def race():
    ours, manzel, morgan = Horse("ours", 18, 10), Horse("Manzel", 19, 12), Horse("Morgan", 19, 10)
    field, bats = [morgan, ours, manzel], 0
    for n, (section, low) in enumerate(zip(SECTIONS, LOWS, strict=True)):
        leader, sprinting = field[0], n >= 8
        bats += d(3) if n == 4 else 0
        for horse in field if n == 6 else ():
            if d(20) + 1 >= 12 and horse is not morgan:
                horse.hit_points -= d(6)
        for _ in range(bats):
            stragglers = [horse for horse in field if horse.zone == -2 and horse.hit_points > 0]
            if stragglers and d(20) + 2 >= 12:
                random.choice(stragglers).hit_points -= d(6)
        field = [horse for horse in field if horse.hit_points > 0]
        riders = [horse for horse in field if horse is not morgan]
        morgan.total = low + 2.5
        for horse in riders:
            if section == "hill" and not horse.checks():
                horse.exhaustion += 1
            if section == "briars" and horse is leader and not horse.checks():
                horse.total, horse.step = None, -1
                continue
            horse.total = horse.movement - horse.exhaustion + d(12) + (d(4) if sprinting else 0)
            horse.step = (horse.total > low + 5) - (horse.total < low)
        if section == "bridge" and len(field) == 3 and len({horse.zone for horse in field}) == 1:
            last = min(field, key=Horse.rank)
            if last is not morgan and not last.checks():
                last.step = -1
        for horse in riders:
            horse.zone = max(-2, min(2, horse.zone + horse.step))
            horse.exhaustion += sprinting
        field.sort(key=Horse.rank, reverse=True)
    return field[0] is ours


if __name__ == "__main__":
    runs = int(sys.argv[1])
    print(sum(race() for _ in range(runs)) / runs)
