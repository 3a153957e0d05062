"""What is remembered of the runners in a race, for its card, its commentary and careers."""

from attrs import Factory, evolve, frozen

from horsegame.engine.championship.family import family_in
from horsegame.engine.championship.regulars import regulars_in
from horsegame.engine.model.horse import Horse, OwnCard
from horsegame.engine.model.race import Race, Racer
from horsegame.engine.model.rivalry import Cup, Denial, Form, HeadToHead, Outing
from horsegame.engine.model.rules.regulars import Owner
from horsegame.engine.stable.ageing import last_week_of
from horsegame.engine.views.known import Feature
from horsegame.engine.views.mounts import Mount, mount_of


@frozen
class Parent:
    id: str
    name: str
    form: Form


@frozen
class Runner:
    """What is known of one runner. Of a pacer or a stranger, that is nothing."""

    id: str = ""
    form: Form = Factory(Form)
    cups: tuple[Cup, ...] = ()
    """Those that it has won in the last few years, latest first."""
    parents: tuple[Parent, ...] = ()
    owner: Owner | None = None
    """A regular's."""
    sold: int = 0
    """The week in which the stable sold it, if it is a rival that was once the stable's."""
    first_time_back: bool = False
    """The stable has not raced it since."""
    cards: dict[int, OwnCard] = Factory(dict)
    """By id, each with where it came from."""
    unraced: bool = False
    retiring: bool = False
    denied: tuple[OwnCard, ...] = ()
    """These three are for the stable's: whether this is its first race, whether it is its last,
    and the cards that it won at meets which this year's champion had entered."""
    bred_from: str = ""
    """The name of a champion's parent that was once the stable's."""


@frozen
class LastMatch:
    """Last year's Match, and the name of the family that it was against."""

    family: str
    won: bool


@frozen
class Memory:
    """How things stood before a race. Runners go by their numbers in it, the stable's first."""

    week: int = 0
    course: str = ""
    runners: dict[int, Runner] = Factory(dict)
    holder: Cup | None = None
    """The last running of this race, if it is a cup that has been run before."""
    last_match: LastMatch | None = None

    def of(self, number: int) -> Runner:
        return self.runners.get(number, Runner())

    def between(self, ours: int, rival: int) -> HeadToHead | None:
        """The record of one of the stable's runners against a rival, if they have met."""
        return self.of(ours).form.against.get(self.of(rival).id)

    def last_here(self, ours: int) -> Outing | None:
        """How one of the stable's runners last did on this course, in this cup or at the Lake."""
        return self.of(ours).form.at(self.course)

    def parents_here(self, ours: int) -> list[tuple[Parent, Outing]]:
        """Each of a runner's parents that has run here, and how it last did."""
        return [
            (parent, outing)
            for parent in self.of(ours).parents
            if (outing := parent.form.at(self.course))
        ]

    def parents_against(self, ours: int, rival: int) -> list[tuple[Parent, HeadToHead]]:
        """Each of a runner's parents that has met this rival, and its record against it."""
        return [
            (parent, record)
            for parent in self.of(ours).parents
            if (record := parent.form.against.get(self.of(rival).id))
        ]

    def is_foal_of(self, foal: int, parent: int) -> bool:
        """Whether one runner is a foal of another."""
        return any(each.id == self.of(parent).id for each in self.of(foal).parents)


@frozen
class Sighting:
    """A horse, and whose it is."""

    mount: Mount
    joined: int
    """The week in which it came to the stable, or else in which it first appeared."""
    family: str = ""
    """The name of the family whose champion it is."""
    owner: Owner | None = None
    grade: str = ""
    sport: str = ""
    sold: int = 0
    """These four are a regular's. The sport is given by name."""


class RivalsView(Feature):
    def sighting_of(self, key: str) -> Sighting | None:
        """The horse with that id, if it is the stable's, a regular or the family's champion."""
        state, rules = self.state, self.rules
        match = state.championship.match
        if horse := state.horses.get(key) or state.stolen.get(key):
            return self._sighting(horse)
        if match and match.champion.id == key:
            return evolve(self._sighting(match.champion), family=family_in(state, rules).name)
        if rules.regulars and (regular := regulars_in(state).get(key)):
            return evolve(
                self._sighting(regular.horse),
                owner=rules.regulars.owners[regular.owner],
                grade=regular.grade,
                sport=rules.sports[regular.sport].name,
                sold=regular.sold,
            )
        return None

    def _sighting(self, horse: Horse) -> Sighting:
        return Sighting(mount_of(horse, self.state.turn, self.rules), horse.joined)

    def memory_of(self, race: Race) -> Memory:
        """What is remembered today of a race's runners. Ask a view from before it was run."""
        runners = {
            number: self._with_its_past(self._runner(racer))
            for number, racer in enumerate(race.racers, 1)
            if racer.horse
        }
        holder = self.state.championship.rivalry.last_winner_of(race.course.name)
        return Memory(self.state.turn, race.course.name, runners, holder, self._last_match())

    def _last_match(self) -> LastMatch | None:
        """Last year's Match, if it was against another family than this year's."""
        run = self.state.championship
        if not (run.match and run.past_matches) or run.past_matches[-1].family == run.match.family:
            return None
        last = run.past_matches[-1]
        return LastMatch(self.rules.families[last.family].name, last.won)

    def _with_its_past(self, runner: Runner) -> Runner:
        """A runner with its cards, and with what is particular to the stable's or the family's."""
        run = self.state.championship
        if horse := self.state.horses.get(runner.id):
            retiring = self._is_retiring(horse)
            runner = evolve(
                runner, unraced=not horse.races, retiring=retiring, denied=self._denied(horse)
            )
        elif run.match and run.match.champion.id == runner.id:
            horse = run.match.champion
            theirs = [champion.name for champion in run.bloodstock.champions.values()]
            # Its first parent is the family's own, and the other is a champion or the stable's.
            if horse.parents and horse.parents[-1].name not in theirs:
                runner = evolve(runner, bred_from=horse.parents[-1].name)
        elif regular := regulars_in(self.state).get(runner.id):
            horse = regular.horse
        else:
            return runner
        return evolve(runner, cards=dict(enumerate(horse.cards, 1)))

    def _is_retiring(self, horse: Horse) -> bool:
        """Whether a horse retires as this week ends. The only adult would be kept on."""
        state = self.state
        staying = [
            other
            for other in state.horses.values()
            if last_week_of(other, state, self.rules) != state.turn
        ]
        has_a_successor = any(other.debut <= state.turn for other in staying)
        return not state.last_turn and horse not in staying and has_a_successor

    def _denied(self, horse: Horse) -> tuple[OwnCard, ...]:
        """The cards that a horse learnt from contested meets this year, each a week after it."""
        run = self.state.championship
        if not run.match:
            return ()
        at_meets = [f"at {sport.name}" for sport in self.rules.sports.values()]
        return tuple(
            card
            for card in horse.cards
            if card.source in at_meets
            and card.week > run.match.champion.joined
            and Denial(horse.id, card.week - 1) in run.rivalry.denials
        )

    def _runner(self, racer: Racer) -> Runner:
        rivalry = self.state.championship.rivalry
        key = racer.horse
        regular = regulars_in(self.state).get(key)
        horse = regular.horse if regular else self.state.horses.get(key)
        parents: tuple[Parent, ...] = ()
        if horse:
            # A horse's kin go on to its grandparents, and are not kept under all rules.
            pairs = zip(horse.kin, horse.parents, strict=False)
            parents = tuple(Parent(id, parent.name, rivalry.form_of(id)) for id, parent in pairs)
        cups = tuple(cup for cup in rivalry.cups if cup.horse == key)
        if not regular or not self.rules.regulars:
            return Runner(key, rivalry.form_of(key), cups, parents)
        owner = self.rules.regulars.owners[regular.owner]
        is_back = bool(regular.sold) and not regular.met
        return Runner(key, rivalry.form_of(key), cups, parents, owner, regular.sold, is_back)
