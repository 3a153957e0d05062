"""Every subcommand and flag.

Only the module of the subcommand that is run is imported, so --help needs no engine.
"""

from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError
from collections.abc import Callable
from typing import Any, NamedTuple

from horsegame.engine.model.refusal import Refusal
from horsegame.lab.about import ABOUT
from horsegame.version import VERSION

SAVES = "the folder of campaigns (default: $HORSEGAME_SAVES, or the game's own)"
RULES = "standard (default), classic, championship or a file"
HIGHEST_PORT = 65535
# The keys of `bots.catalogue.BOTS` and of `roll.THINGS`, which a test holds these to.
BOTS = (
    "sensible", "sports", "racing", "breeding", "warden", "random", "repeat", "flipper",
    "autopilot", "expert",
)  # fmt: skip
THINGS = ("horse", "dealer", "course", "dungeon", "encounter")


class Subcommand(NamedTuple):
    run: str
    """The function that runs it, as `module:function` in this package."""
    summary: str


SUBCOMMANDS = {
    "play": Subcommand("screens:play", "Play a campaign"),
    "race": Subcommand(
        "screens:race",
        "Ride a race with no campaign: alone, or with two to six riders at one terminal",
    ),
    "daily": Subcommand(
        "daily:daily", "Ride the race of the day, or print how your first try went"
    ),
    "fight": Subcommand("screens:fight", "Watch any fight, card by card"),
    "explore": Subcommand("screens:explore", "Explore a ruin, with no campaign"),
    "serve": Subcommand("serve:serve", "Play in a browser on this machine"),
    "roll": Subcommand(
        "roll:roll",
        "Roll a horse, a dealer, a course, a dungeon or an encounter, for use at a table",
    ),
    "new": Subcommand("campaigns:new", "Start a campaign, with the most promising first horse"),
    "autoplay": Subcommand("campaigns:autoplay", "Let a bot play"),
    "show": Subcommand("campaigns:show", "Show a campaign's stable"),
    "branch": Subcommand("campaigns:branch", "Start a new branch from an earlier turn"),
    "inquiry": Subcommand(
        "inquiry:inquiry", "Find the moments of a finished run that mattered most"
    ),
    "list": Subcommand("campaigns:list_all", "List the campaigns"),
    "code": Subcommand("codes:code", "Give a horse's champion code, or read one"),
    "verify": Subcommand(
        "files:verify", "Replay a whole save, and check its hashes, snapshots and history"
    ),
    "export": Subcommand(
        "files:export",
        "Write out the whole campaign (jsonl), its ledger (csv) or its yearbook (text)",
    ),
    "import": Subcommand("files:import_file", "Read an export as a new campaign"),
    "check": Subcommand(
        "check:check", "Read a ruleset, course, map or fight, and say what was understood"
    ),
}
EXPERIMENTS = {name: Subcommand("lab:run", about) for name, about in ABOUT.items()}


def _at_least(lowest: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if int(text) < lowest:
            raise ArgumentTypeError(f"must be {lowest} or more")
        return int(text)

    return number


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > HIGHEST_PORT:
        raise ArgumentTypeError(f"must be a whole number from 0 to {HIGHEST_PORT}")
    return int(text)


def _not_blank(text: str) -> str:
    """Refuse a blank value. An unset shell variable would pass for an option never given."""
    if not text.strip():
        raise ArgumentTypeError("must not be blank")
    return text


def _seed(text: str) -> str:
    from horsegame.campaign import seed_from

    try:
        return seed_from(_not_blank(text))
    except Refusal as refusal:
        raise ArgumentTypeError(refusal.reason) from None


def _command(
    group: Any,
    name: str,
    *names: str,
    reports: tuple[str, ...] = ("json",),
    among: dict[str, Subcommand] = SUBCOMMANDS,
) -> ArgumentParser:
    """Add a subcommand, with its positional names, --saves and a flag for each kind of report."""
    run, summary = among[name]
    command: ArgumentParser = group.add_parser(
        name, help=summary, description=summary, allow_abbrev=False
    )
    command.set_defaults(run=run, usage_error=command.error)
    command.register("type", None, _not_blank)  # For every argument that names no type.
    for positional in names:
        command.add_argument(positional, type=str, metavar=positional.upper())
    command.add_argument("--saves", metavar="DIR", default=SUPPRESS, help=SAVES)
    if reports:
        formats = command.add_mutually_exclusive_group()
        for each in reports:
            formats.add_argument(f"--{each}", action="store_true", help=f"report as {each.upper()}")
    return command


def _add_seed_and_rules(command: ArgumentParser, seed: str | None = None) -> None:
    command.add_argument(
        "--seed",
        type=_seed,
        default=seed,
        help="a whole number, a word, or 'daily' for today's seed",
    )
    command.add_argument("--rules", default="standard", help=RULES)


def _add_rung_and_family(command: ArgumentParser) -> None:
    """Add --rung and --family, and take away the default of --rules.

    Either implies the Championship, so `rules_of` has to see whether --rules was given.
    """
    about = "of the Championship's ladder, from 1; it need not have been opened"
    command.add_argument("--rung", type=_at_least(1), default=0, metavar="N", help=about)
    about = "who holds the Championship's mortgage, such as 'nuns'; default: the seed's"
    command.add_argument("--family", metavar="F", help=about)
    command.set_defaults(rules=None)


def _add_sides(command: ArgumentParser) -> None:
    command.add_argument("file", nargs="?", metavar="FILE")
    command.add_argument(
        "--side", action="append", default=[], help="'2 villager:sword, Ned=villager 4/3:bow'"
    )


def parser() -> ArgumentParser:
    top = ArgumentParser(
        prog="horsegame",
        description="Run a stable of sports horses. With no command, opens the title screen.",
        allow_abbrev=False,
    )
    top.add_argument("--version", action="version", version=f"horsegame {VERSION}")
    top.add_argument("--saves", type=_not_blank, metavar="DIR", help=SAVES)
    top.set_defaults(run="playing:title")
    group = top.add_subparsers(title="commands", metavar="COMMAND")

    _command(group, "play", "name", reports=())
    race = _command(group, "race", reports=())
    race.add_argument(
        "course",
        nargs="?",
        default="lake-sentimental",
        metavar="COURSE",
        help="an id, a file or 'generated'",
    )
    race.add_argument(
        "--rider",
        action="extend",
        nargs="+",
        metavar="NAME=MOVE/DEX/CON",
        help="one for each person; also NAME=roll, NAME=CODE and 'NAME=HORSE from CAMPAIGN', and "
        "any may end as in ':orn+9hp+2 lemons+side Town'",
    )
    race.add_argument("--order-rivals", action="store_true", help="give the rivals' orders too")
    race.add_argument(
        "--deck",
        metavar="DECK",
        help="race with cards, such as 'plain' or 'closer', by the Championship's rules unless "
        "others are given; or 'dice'",
    )
    race.add_argument(
        "--ghost",
        action="append",
        default=[],
        metavar="CODE",
        help="race against a champion code, or a ghost from 'code --ghosts'; may be repeated",
    )
    race.add_argument("--mount", metavar="CODE", help="ride a champion code's horse and deck")
    _add_seed_and_rules(race)
    race.set_defaults(rules=None)  # They depend on the deck.
    daily = _command(group, "daily")
    daily.add_argument("--ascii", action="store_true", help="print the result in ASCII alone")
    fight = _command(group, "fight", reports=())
    _add_sides(fight)
    _add_seed_and_rules(fight)
    explore = _command(group, "explore", reports=())
    explore.add_argument(
        "map", nargs="?", default="ruined-fort", metavar="MAP", help="an id, a file or 'generated'"
    )
    explore.add_argument(
        "--side",
        action="append",
        default=[],
        help="your own party, such as '2 villager:sword, Ned=villager 4/3:bow', or a fight file, "
        "whose first side goes; default: four hands are lent",
    )
    _add_seed_and_rules(explore)
    serving = _command(group, "serve", reports=())
    serving.add_argument(
        "--port", type=_port, default=8000, metavar="N", help="default: 8000; 0 takes any free one"
    )
    rolling = _command(group, "roll")
    rolling.add_argument("thing", choices=THINGS)
    _add_seed_and_rules(rolling)

    new = _command(group, "new", "name")
    _add_seed_and_rules(new)
    _add_rung_and_family(new)
    new.add_argument("--foal-of", metavar="CODE", help="begin with a champion code's foal")
    new.add_argument("--mode", choices=["timed", "free"], default="timed")
    new.add_argument("--ironman", action="store_true", help="no branching and no undo")
    for flag in ("background", "difficulty"):
        new.add_argument(f"--{flag}", metavar=flag[0].upper(), help="default: the rules' first")
    autoplay = _command(group, "autoplay", "name")
    autoplay.add_argument("--bot", choices=BOTS, default="sensible")
    autoplay.add_argument("--turns", type=_at_least(0), metavar="N", help="default: to the end")
    show = _command(group, "show", "name")
    show.add_argument("--turn", type=int, metavar="T", help="as this turn opened")
    branch = _command(group, "branch", "name", "new")
    branch.add_argument("--at", type=int, required=True, metavar="T", help="as this turn opened")
    branch.add_argument("--from", dest="branch", metavar="B", help="default: the last played")
    inquiry = _command(group, "inquiry", "name")
    inquiry.add_argument("--jobs", type=_at_least(1), metavar="N", help="most cores; it needs one")
    _command(group, "list")
    _add_code(_command(group, "code"))

    verify = _command(group, "verify", "name")
    remedy = verify.add_mutually_exclusive_group()
    remedy.add_argument("--repair", action="store_true", help="rebuild snapshots and history")
    remedy.add_argument("--rescue", metavar="NEW", help="copy the good part to a new campaign")
    export = _command(group, "export", "name", reports=())
    export.add_argument("--format", choices=["jsonl", "csv", "text"], default="jsonl")
    export.add_argument("--branch", metavar="B", help="for csv and text; default: the last played")
    for command in (autoplay, show, inquiry):
        command.add_argument("--branch", metavar="B", help="default: the last played")
    importing = _command(group, "import", "file")
    importing.add_argument("--as", dest="name", metavar="NAME", help="default: its own name")
    check = _command(group, "check", "file")
    check.add_argument("--rules", help="to read a course, map or fight under; default: standard")

    _add_lab(group.add_parser("lab", help="Run a Monte Carlo experiment", allow_abbrev=False))
    return top


def _add_code(command: ArgumentParser) -> None:
    source = command.add_mutually_exclusive_group(required=True)
    source.add_argument("name", nargs="?", metavar="NAME", help="a campaign")
    source.add_argument("--read", metavar="CODE", help="say which horse a code holds")
    source.add_argument("--ghosts", action="store_true", help="list the game's own ghosts")
    command.add_argument("--horse", metavar="H", help="a name, nickname or id; default: the best")
    command.add_argument("--branch", metavar="B", help="default: the last played")


def _add_lab(top: ArgumentParser) -> None:
    top.add_argument("--saves", type=_not_blank, metavar="DIR", default=SUPPRESS, help=SAVES)
    group = top.add_subparsers(title="experiments", metavar="EXPERIMENT", required=True)
    commands = {
        name: _command(group, name, reports=("json", "csv"), among=EXPERIMENTS)
        for name in EXPERIMENTS
    }
    commands["sport"].add_argument("--attribute", type=int, required=True, metavar="N")
    commands["dealer"].add_argument("--kind", required=True, help="regular or racing")
    commands["dealer"].add_argument("--species", default="horse")
    commands["race"].add_argument(
        "--course", default="lake-sentimental", help="an id, a file or 'generated'"
    )
    commands["race"].add_argument(
        "--runner",
        action="extend",
        nargs="+",
        required=True,
        metavar="MOVE/DEX/CON:TACTIC",
        help="under rules with cards, may end in a deck, as in ':closer', or in ':dice'",
    )
    commands["wounds"].add_argument("--weapon", required=True)
    _add_sides(commands["fight"])
    commands["campaign"].add_argument("--bot", choices=BOTS, default="sensible")
    for name, command in commands.items():
        command.set_defaults(experiment=name)
        _add_seed_and_rules(command, seed="0")
        command.add_argument(
            "--compare",
            action="append",
            default=[],
            metavar="RULES",
            help="also run these, on the same seeds",
        )
        command.add_argument("--runs", type=_at_least(1), metavar="N")
        command.add_argument("--jobs", type=_at_least(1), metavar="N", help="default: every core")
    _add_rung_and_family(commands["campaign"])
