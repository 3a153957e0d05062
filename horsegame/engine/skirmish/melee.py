"""A fight, one round at a time. The game, the line-up's odds and the lab all run this."""

from horsegame.engine.model.dice import Dice
from horsegame.engine.model.rules.skirmish import Combat
from horsegame.engine.model.skirmish import DECK, Blow, Bout, Fight, Fighter, Hit, Nerve, Outcome
from horsegame.engine.skirmish.cards import read_card


class Brawler:
    """A fighter while a round is worked out."""

    def __init__(self, number: int, fighter: Fighter, combat: Combat) -> None:
        self.number = number
        self.skill = fighter.skill
        self.morale = fighter.morale
        self.weapon = fighter.weapon or combat.unarmed
        self.missile = fighter.missile
        self.armour = combat.armour[fighter.armour] if fighter.armour else None
        self.rear = fighter.rear
        self.holds_back = fighter.holds_back and bool(fighter.missile) and not fighter.weapon
        self.strength = fighter.strength - fighter.wounds
        self.tally = fighter.tally
        self.hits = self.scars = 0

    @property
    def standing(self) -> bool:
        return self.strength > 0 and self.tally < self.strength + self.skill

    def take(self, hit: Hit) -> None:
        """Lose Strength to a significant wound, or add a minor one to the tally."""
        if hit.severity == "significant":
            self.strength -= 1
        elif hit.severity == "minor":
            self.tally += 1
        if hit.severity != "none":
            self.hits += 1
        if hit.scar:
            self.scars += 1


Side = list[Brawler]


class Melee:
    """A fight in progress. With `recording`, each round lists its blows."""

    def __init__(self, fight: Fight, combat: Combat, recording: bool = False) -> None:
        self.combat = combat
        self._recording = recording
        self.everyone = [Brawler(n, fighter, combat) for n, fighter in enumerate(fight.fighters)]
        self.sides = self.everyone[: fight.ours], self.everyone[fight.ours :]
        self.landed: list[tuple[str, Hit]] = []
        self.rounds = sum(not bout.volley for bout in fight.bouts)
        armed = any(brawler.missile for brawler in self.everyone)
        self._volley_due = combat.volley and armed and not fight.bouts
        drawn = [blow.hit.card for bout in fight.bouts for blow in bout.blows if blow.hit]
        # The deck is made whole when it runs out, so only the cards drawn since then are gone.
        gone = drawn[len(drawn) - len(drawn) % len(DECK) :]
        self.deck = [card for card in DECK if card not in gone] if gone else list(DECK)

    def standing(self) -> list[Side]:
        """Those on each side who can still fight."""
        return [[brawler for brawler in side if brawler.standing] for side in self.sides]

    def fight_round(self, dice: Dice) -> Bout:
        """Fight the opening volley if it is due, or else one round: moving up, blows and morale."""
        before = self.standing()
        volley = self._volley_due
        moved_up: tuple[int, ...] = ()
        if volley:
            self._volley_due = False
        else:
            moved_up = _move_up(before, self.combat.rear_joins)
            self.rounds += 1
        blows = self._exchange_blows(before, volley, dice)

        after = self.standing()
        beaten = [side for side in (0, 1) if not after[side]]
        nerves: tuple[Nerve, ...] = ()
        if not beaten:
            nerves = self._check_morale(before, after, dice)
            beaten = [nerve.side for nerve in nerves if nerve.roll > nerve.need]

        outcome: Outcome | None = None
        dead: tuple[int, ...] = ()
        if len(beaten) == 1:
            loser = beaten[0]
            outcome = "lost" if loser == 0 else "won"
            fallen = [brawler for brawler in self.sides[loser] if not brawler.standing]
            dead = self._left_on_the_field(fallen, dice)
        elif beaten or self.rounds >= self.combat.most_rounds:
            outcome = "draw"
        return Bout(blows, moved_up, nerves, volley, outcome, dead)

    def retreat(self, dice: Dice, side: int = 0) -> Bout:
        """A side leaves in good order: each who can walk carries one who cannot."""
        fallen = [brawler for brawler in self.sides[side] if not brawler.standing]
        carried = len(self.sides[side]) - len(fallen)
        left = fallen[carried:]
        return Bout(outcome="retreat", dead=self._left_on_the_field(left, dice))

    def to_the_end(self, dice: Dice) -> Bout:
        """Fight until it is over, and return the last round."""
        while True:
            bout = self.fight_round(dice)
            if bout.outcome:
                return bout

    def _check_morale(self, before: list[Side], after: list[Side], dice: Dice) -> tuple[Nerve, ...]:
        """Roll against the best morale left on each side that this round has shaken."""
        nerves = []
        for side in (0, 1):
            if _shaken(len(self.sides[side]), len(before[side]), len(after[side])):
                morale = max(brawler.morale for brawler in after[side])
                nerves.append(Nerve(side, dice.d(20), morale))
        return tuple(nerves)

    def _left_on_the_field(self, fallen: Side, dice: Dice) -> tuple[int, ...]:
        """Roll for each of the fallen, and return the numbers of those who die."""
        return tuple(each.number for each in fallen if dice.d(self.combat.death_die) == 1)

    def _exchange_blows(self, sides: list[Side], volley: bool, dice: Dice) -> tuple[Blow, ...]:
        """Everyone strikes with the strength that they began the round with."""
        combat = self.combat
        blows = []
        power = [brawler.strength + brawler.skill for brawler in self.everyone]
        for ours, theirs in (sides, sides[::-1]):
            front = [brawler for brawler in theirs if not brawler.rear]
            rear = [brawler for brawler in theirs if brawler.rear]
            for brawler in ours:
                if volley:
                    weapon = brawler.missile
                    targets = front or rear
                elif brawler.rear:
                    weapon = brawler.missile
                    targets = rear
                else:
                    weapon = brawler.weapon
                    targets = front
                if not weapon or not targets:
                    continue
                target = dice.pick(targets) if len(targets) > 1 else targets[0]
                need = combat.to_hit + power[brawler.number] - power[target.number]
                need = max(combat.hardest, min(combat.easiest, need))
                roll = dice.d(20)
                hit = None
                if roll <= need:
                    card = self._draw(dice)
                    hit = read_card(card, combat.weapons[weapon], target.armour, combat, dice)
                    target.take(hit)
                    self.landed.append((weapon, hit))
                if self._recording:
                    blows.append(Blow(brawler.number, target.number, weapon, roll, need, hit))
        return tuple(blows)

    def _draw(self, dice: Dice) -> int:
        self.deck = self.deck or list(DECK)
        return self.deck.pop(dice.d(len(self.deck)) - 1)


def _shaken(size: int, before: int, after: int) -> bool:
    """Whether a side must check its morale, given how many stood before and after a round."""
    first_casualty = before == size and after < size
    down_to_half = 2 * before > size and 2 * after <= size
    return first_casualty or down_to_half


def _move_up(sides: list[Side], rear_joins: bool) -> tuple[int, ...]:
    """Move up from the rear all who have reason to, and return their numbers.

    Both sides move at once, and again until nobody else has a reason.
    """
    moved: list[int] = []
    while any(brawler.rear for side in sides for brawler in side):
        ours, theirs = sides
        movers = _movers(ours, theirs, rear_joins) + _movers(theirs, ours, rear_joins)
        if not movers:
            break
        for brawler in movers:
            brawler.rear = False
            moved.append(brawler.number)
    return tuple(moved)


def _movers(ours: Side, theirs: Side, rear_joins: bool) -> Side:
    """Those in our rear who have reason to move up."""
    rear = [brawler for brawler in ours if brawler.rear]
    if not rear:
        return []
    our_front = len(rear) < len(ours)
    their_front = any(not brawler.rear for brawler in theirs)
    their_rear = any(brawler.rear for brawler in theirs)
    overrun = their_front and not our_front
    joining_in = rear_joins and our_front and not their_front
    if overrun or joining_in:
        return rear
    movers = []
    for brawler in rear:
        nobody_to_shoot = not their_rear and not brawler.holds_back
        nothing_to_wait_for = not our_front and not brawler.missile
        if nobody_to_shoot or nothing_to_wait_for:
            movers.append(brawler)
    return movers
