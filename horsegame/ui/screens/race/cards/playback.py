"""The show for a race with cards: they turn over, a combination fires, and the field moves."""

from collections.abc import Iterator

from horsegame.engine.model.race import Part, Race
from horsegame.engine.race.cards.field import Card
from horsegame.engine.views.card_race import CardRaceView
from horsegame.ui.screens.race.account import Account
from horsegame.ui.screens.race.cards.account import CardAccount
from horsegame.ui.screens.race.cards.words import cause_of
from horsegame.ui.screens.race.cast import ours_in
from horsegame.ui.screens.race.commentary import CHECKS, Commentator, Cue
from horsegame.ui.screens.race.dangers import Danger
from horsegame.ui.screens.race.perks import Fired
from horsegame.ui.screens.race.phrasebook import Remark, remark
from horsegame.ui.screens.race.playback import SECONDS, Playback
from horsegame.ui.screens.race.recollections import of_a_card


class CardCommentator(Commentator):
    def cues(self, race: Race, account: Account) -> Iterator[Cue]:
        assert isinstance(account, CardAccount)
        self._round = n = account.round
        yield self._opening(race, account)
        for number in ours_in(race):
            for part in account.fired(number):
                fired = Fired(cause_of(part, self._rules), f"{part.amount:+}")
                yield Cue("perk", n, fired=(number, fired))
        for beat in account.beats("ambush", "arrow", "bite"):
            yield Cue("beat", n, self._incident(beat, account), (beat,))
        if shortcuts := account.beats("shortcut"):
            yield Cue("beat", n, self._checks(shortcuts), shortcuts)
        yield Cue("roll", n)
        if (kicks := account.beats("kick")) and n < race.course.rounds:
            yield Cue("beat", n, self._say(remark("the-kick", a=self._name(kicks[0].who))), kicks)
        yield from self._to_the_next(race, account)

    def _played(self, account: Account) -> Iterator[tuple[int, Card]]:
        """Each move that is played in a round, with its runner's number. The player's are first."""
        assert isinstance(account, CardAccount)
        for number, standing in enumerate(account.run.standings, 1):
            card = account.card(number)
            if card and card.move and standing.pace != "shortcut":
                yield number, card

    def _of_the_cards_past(self, account: Account) -> Iterator[Remark]:
        for number, card in self._played(account):
            yield from of_a_card(card, number, account.race, self._cast)

    def _of_the_riding(self, account: Account) -> Iterator[Remark]:
        played = list(self._played(account))
        for number, card in played:
            yield remark(f"plays-{card.move}", a=self._name(number))
        for dig in account.race.digs:
            if dig.round == account.round - 1:
                yield remark("dig", a=self._name(dig.who))
        yield from super()._of_the_riding(account)
        for number, card in played:
            if number in ours_in(account.race) and not card.founder:
                yield remark("plays", a=self._name(number), move=card.name)

    def _of_the_running(self, account: Account) -> Iterator[Remark]:
        ours = ours_in(account.race)
        for beat in account.run.beats:
            who, target = self._name(beat.who), self._name(beat.target)
            if beat.kind == "clause" and beat.target in ours:
                yield remark("hindered", a=target, b=who)
            elif beat.kind == "clause" and beat.target and beat.who in ours:
                yield remark("hinders", a=who, b=target)
            elif beat.kind == "tailed-off" and beat.who in ours:
                yield remark("tailed-off", a=who)
        yield from super()._of_the_running(account)
        for beat in account.run.beats:
            if beat.kind in CHECKS and not beat.ok and beat.who in ours:
                yield remark(f"{beat.kind}-failed", a=self._name(beat.who))


class CardPlayback(Playback):
    SECONDS = SECONDS | {"order": 0.9, "perk": 0.55, "beat": 1.1, "roll": 0.9, "gallop": 0.9}
    ACCOUNT = CardAccount
    COMMENTATOR = CardCommentator

    def extend(self, race: Race) -> None:
        self.view = CardRaceView(race, self.rules)
        threats = [] if race.finished else self.view.could_kick()
        self.could_kick = {number: self.view.sure_kicks(number) for number in threats}
        """For each rival that might kick, how many of its cards would without a sprint."""
        super().extend(race)

    def account_of(self, round_: int) -> CardAccount:
        account = self.accounts[round_ - 1]
        assert isinstance(account, CardAccount)
        return account

    def dangers_to(self, number: int) -> list[Danger]:
        """The tricks that have been played on a rider, and that tell in the coming round."""
        if not self.race.rounds:
            return []
        tricks = self.account_of(len(self.race.rounds)).tricks_on(number)
        return [Danger(does, f"{name}: {does}.") for name, does in tricks]

    def parts_to_fire(self, number: int) -> list[Part]:
        """Those parts of a rider's total that the show of this round has not yet reached."""
        reached = [cue for cue in self.this_round if cue.fired and cue.fired[0] == number]
        return self.account_of(self.round).fired(number)[len(reached) :]

    @property
    def paces(self) -> tuple[int, ...]:
        """The pacer's cards, as they stood in the round being shown."""
        return self.race.after(self.round - 1).paces
