"""What a contract asks, how far it has got, and what hangs on it."""

from attrs import frozen

from horsegame.engine.model.championship import Contract
from horsegame.engine.model.rules.championship import Contracts, Demanded
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.engine.model.words import counted

DEMANDS: dict[Demanded, tuple[str, str]] = {
    "meets": ("Win {}", "meet"),
    "big-meets": ("Win {} above village grade", "meet"),
    "races": ("Win {}", "race"),
    "cup-places": ("Be placed in {}", "cup"),
    "cups": ("Win {}", "cup"),
    "lessons": ("Give {}", "lesson"),
    "foals": ("Breed {}", "foal"),
    "homebred-wins": ("Have {} by horses that you bred", "win"),
    "rooms": ("Clear {} in ruins, and come home", "room"),
    "lairs": ("Clear {} in a ruin, and come home", "lair"),
    "contracts": ("Meet {}", "contract"),
    "cards": ("Learn {}", "card"),
    "denials": ("Beat the family at {}", "meet"),
    "legs": ("Win {}", "leg"),
}
HOW_TO: dict[Demanded, str] = {
    "renown": "Renown is fame. The board gives each meet's, and races bring it too.",
    "meets": "Meets are the sports on the week board.",
    "big-meets": "County and grand meets count. They come first on each week's board.",
    "races": "Any race counts, the village's included.",
    "cup-places": "The cup is run in the season's last week.",
    "cups": "The cup is run in the season's last week.",
    "lessons": "Each is a job on the week board, and takes one horse's week.",
    "foals": "A foal needs a stall and two parents, or one and the stud.",
    "homebred-wins": "Meets and races count, if you bred the winner.",
    "rooms": "Hire hands in the Yard, and send them to a ruin. Rooms count once they are home.",
    "lairs": "Hire hands in the Yard. The lair is a ruin's deepest room.",
    "contracts": "Contracts that are met after this one is signed count.",
    "cards": "Any horse's count, won or bought. So does one that is won in the last week.",
    "denials": "The board shows which meet the family has entered each week.",
    "legs": "The Match is in the year's last three weeks.",
    "instalment": "Only the coins in hand on that day count.",
}


@frozen
class ContractStanding:
    patron_id: str
    patron: str
    text: str
    demand: Demanded
    target: int
    progress: int
    due: int
    reward: int
    opens_the_final: bool
    fatal: bool
    """Missing it would end the run."""


@frozen
class Qualifier:
    """The last season's contract, which is the way into the final."""

    season: str
    opens: int
    due: int

    @property
    def headline(self) -> str:
        return f"{self.season.title()}'s contract, or no final"

    def __str__(self) -> str:
        return (
            f"{self.season.title()}'s contract, weeks {self.opens}-{self.due}, is your way into "
            "the final. Miss that one and the run is over, however clean your record."
        )


def asked(contract: Contract, rules: Rules) -> str:
    """A contract's demand in words, such as "Win 3 meets"."""
    if contract.demand == "renown":
        return f"Win {contract.target:,} renown"
    if contract.demand == "instalment":
        return f"Have {contract.target:,}c to pay"
    if contract.demand == "lessons" and rules.learning:
        return f"Do {counted(contract.target, 'drill')}"
    phrase, thing = DEMANDS[contract.demand]
    if contract.demand in ("cups", "cup-places") and contract.target == 1:
        return phrase.format("the cup")
    return phrase.format(counted(contract.target, thing))


def patron_of(contract: Contract, rules: Rules) -> str:
    """The name of a contract's patron."""
    return rules.contracts.patrons[contract.patron].name if rules.contracts else ""


def count_of(demand: Demanded, state: State) -> int:
    """How much the stable has, over the whole run, of what a demand counts."""
    if demand == "instalment":
        return state.balance
    if demand == "renown":
        return state.renown
    return state.championship.deeds.get(demand, 0)


def progress(contract: Contract, state: State) -> int:
    """How much of its demand has been done since a contract was signed."""
    return max(0, count_of(contract.demand, state) - contract.start)


def opens_the_final(contract: Contract, state: State) -> bool:
    """Whether meeting it is the way into the final."""
    last = contract.due + 1 == state.last_turn and not state.championship.match
    return state.championship.mortgaged and last and not contract.encore


def has_beaten_the_family(state: State) -> bool:
    """Whether the Match for the mortgage is won, with only its last leg to come."""
    run = state.championship
    return run.mortgaged and run.match is not None and run.match.result.won


def on_its_last_chance(state: State, contracts: Contracts) -> bool:
    """Whether one more missed contract would end the run."""
    if has_beaten_the_family(state):
        return False
    run = state.championship
    return run.counts_strikes and run.strikes + 1 >= contracts.strikes


def qualifier_in(state: State, rules: Rules) -> Qualifier | None:
    """The weeks of the contract that is the way into the final, if the run has one."""
    year = rules.year
    last = state.last_turn
    if rules.match or not (state.championship.mortgaged and rules.contracts and year and last):
        return None
    if last % year.weeks or year.weeks_a_season == 1:  # Then none is due in the week before it.
        return None
    return Qualifier(year.season_of(last), last - year.weeks_a_season + 1, last - 1)


def standing_of(contract: Contract, state: State, rules: Rules) -> ContractStanding:
    """A running contract as the player sees it."""
    last_chance = bool(rules.contracts and on_its_last_chance(state, rules.contracts))
    return ContractStanding(
        patron_id=contract.patron,
        patron=patron_of(contract, rules),
        text=asked(contract, rules),
        demand=contract.demand,
        target=contract.target,
        progress=progress(contract, state),
        due=contract.due,
        reward=contract.reward,
        opens_the_final=opens_the_final(contract, state),
        fatal=last_chance or opens_the_final(contract, state),
    )
