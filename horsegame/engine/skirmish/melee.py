"""A fight, one round at a time. The game, the line-up's odds and the lab all run this."""

from horsegame.engine.model.dice import Dice
from horsegame.engine.model.rules.skirmish import Combat
from horsegame.engine.model.skirmish import DECK, Blow, Bout, Fight, Fighter, Hit, Nerve, Outcome
from horsegame.engine.skirmish.cards import read_card


class Brawler:
    """A fighter while a round is worked out."""

    def __init__(self, number: int, fighter: Fighter, combat: Combat) -> None:
        self.number, self.skill, self.morale = number, fighter.skill, fighter.morale
        self.weapon, self.missile = fighter.weapon or combat.unarmed, fighter.missile
        self.armour = combat.armour[fighter.armour] if fighter.armour else None
        self.rear = fighter.rear
        self.holds_back = fighter.holds_back and bool(fighter.missile) and not fighter.weapon
        self.strength, self.tally = fighter.strength - fighter.wounds, fighter.tally
        self.hits = self.scars = 0

    @property
    def standing(self) -> bool:
        return self.strength > 0 and self.tally < self.strength + self.skill


Side = list[Brawler]


class Melee:
    def __init__(self, fight: Fight, combat: Combat, recording: bool = False) -> None:
        self.combat, self._recording = combat, recording
        self.everyone = [Brawler(n, fighter, combat) for n, fighter in enumerate(fight.fighters)]
        self.sides = self.everyone[: fight.ours], self.everyone[fight.ours :]
        self.landed: list[tuple[str, Hit]] = []
        self.rounds = sum(not bout.volley for bout in fight.bouts)
        armed = any(brawler.missile for brawler in self.everyone)
        self._volley_due = combat.volley and armed and not fight.bouts
        drawn = [blow.hit.card for bout in fight.bouts for blow in bout.blows if blow.hit]
        gone = drawn[len(drawn) - len(drawn) % len(DECK) :]
        self.deck = [card for card in DECK if card not in gone] if gone else list(DECK)

    def standing(self) -> list[Side]:
        return [[brawler for brawler in side if brawler.standing] for side in self.sides]

    def fight_round(self, dice: Dice) -> Bout:
        before, volley, self._volley_due = self.standing(), self._volley_due, False
        moved_up = () if volley else _move_up(before, self.combat.rear_joins)
        self.rounds += not volley
        blows = self._exchange_blows(before, volley, dice)
        after = self.standing()
        nerves = tuple(
            Nerve(n, dice.d(20), max(brawler.morale for brawler in after[n]))
            for n, side in enumerate(self.sides)
            if all(after) and _shaken(len(side), len(before[n]), len(after[n]))
        )
        beaten = {n for n in (0, 1) if not after[n]} | {n.side for n in nerves if n.roll > n.need}
        outcome: Outcome | None = None
        dead: tuple[int, ...] = ()
        if len(beaten) == 1:
            outcome = "lost" if 0 in beaten else "won"
            fallen = [brawler for brawler in self.sides[min(beaten)] if not brawler.standing]
            dead = self._left_on_the_field(fallen, dice)
        elif beaten or self.rounds >= self.combat.most_rounds:
            outcome = "draw"
        return Bout(blows, moved_up, nerves, volley, outcome, dead)

    def retreat(self, dice: Dice, side: int = 0) -> Bout:
        """A side leaves in good order: each who can walk carries one who cannot."""
        fallen = [brawler for brawler in self.sides[side] if not brawler.standing]
        left = fallen[len(self.sides[side]) - len(fallen) :]
        return Bout(outcome="retreat", dead=self._left_on_the_field(left, dice))

    def to_the_end(self, dice: Dice) -> Bout:
        while not (bout := self.fight_round(dice)).outcome:
            pass
        return bout

    def _left_on_the_field(self, fallen: Side, dice: Dice) -> tuple[int, ...]:
        return tuple(each.number for each in fallen if dice.d(self.combat.death_die) == 1)

    def _exchange_blows(self, sides: list[Side], volley: bool, dice: Dice) -> tuple[Blow, ...]:
        """Everyone strikes with the strength that they began the round with."""
        combat, blows = self.combat, []
        power = [brawler.strength + brawler.skill for brawler in self.everyone]
        for ours, theirs in (sides, sides[::-1]):
            front = [brawler for brawler in theirs if not brawler.rear]
            rear = [brawler for brawler in theirs if brawler.rear]
            for brawler in ours:
                weapon = brawler.missile if volley or brawler.rear else brawler.weapon
                targets = (front or rear) if volley else rear if brawler.rear else front
                if not weapon or not targets:
                    continue
                target = dice.pick(targets) if len(targets) > 1 else targets[0]
                need = combat.to_hit + power[brawler.number] - power[target.number]
                roll, need, hit = dice.d(20), max(combat.hardest, min(combat.easiest, need)), None
                if roll <= need:
                    hit = read_card(
                        self._draw(dice), combat.weapons[weapon], target.armour, combat, dice
                    )
                    target.strength -= hit.severity == "significant"
                    target.tally += hit.severity == "minor"
                    target.hits += hit.severity != "none"
                    target.scars += hit.scar
                    self.landed.append((weapon, hit))
                if self._recording:
                    blows.append(Blow(brawler.number, target.number, weapon, roll, need, hit))
        return tuple(blows)

    def _draw(self, dice: Dice) -> int:
        self.deck = self.deck or list(DECK)
        return self.deck.pop(dice.d(len(self.deck)) - 1)


def _shaken(size: int, before: int, after: int) -> bool:
    """At the first casualty, and at half strength: once, if they come together."""
    return before == size > after or 2 * before > size >= 2 * after


def _move_up(sides: list[Side], rear_joins: bool) -> tuple[int, ...]:
    """Both sides move at once, and again until nobody else has reason to."""
    moved: list[int] = []
    while any(brawler.rear for side in sides for brawler in side):
        fronts = [any(not brawler.rear for brawler in side) for side in sides]
        rears = [any(brawler.rear for brawler in side) for side in sides]
        movers = [
            brawler
            for n, side in enumerate(sides)
            for brawler in side
            if brawler.rear
            and (
                (not rears[1 - n] and not brawler.holds_back)
                # With no front to shelter it, it is either overrun or has nothing to wait for.
                or (not fronts[n] and (fronts[1 - n] or not brawler.missile))
                # Its front has won the melee, and is falling on the other rear.
                or (rear_joins and fronts[n] and not fronts[1 - n])
            )
        ]
        if not movers:
            break
        for brawler in movers:
            brawler.rear = False
            moved.append(brawler.number)
    return tuple(moved)
