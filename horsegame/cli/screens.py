"""The subcommands that open the game's screens."""

from argparse import Namespace

from attrs import evolve

from horsegame.campaign import Campaign, seed_from
from horsegame.cli.playing import run_screens
from horsegame.codes.ghosts import horse_from
from horsegame.content.courses import course_called
from horsegame.content.errors import ContentError
from horsegame.content.rulesets import load_rules
from horsegame.content.spelling import slug
from horsegame.content.text import typed_path
from horsegame.content.troops import Side, load_fight, parse_fight, party_called
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.skirmish.hands import combat_in
from horsegame.quick_play import DICE, Outing, QuickRace, dungeon_called
from horsegame.saves_folder import SavesFolder
from horsegame.tabletop.fight import TableFight
from horsegame.tabletop.race import Evening, TableRace, TableTerms
from horsegame.tabletop.written_jockeys import brings_a_code, parse_jockeys


def play(args: Namespace) -> None:
    """Play a campaign."""
    run_screens(args, Campaign.open(args.name, saves=args.saves))


def race(args: Namespace) -> None:
    """Ride a race with no campaign: alone, or with two to six riders at one terminal."""
    if args.order_rivals and not args.rider:
        args.usage_error("--order-rivals is for a race at the table: give --rider for each person")
    if args.rider and (args.ghost or args.mount):
        args.usage_error("--ghost and --mount are for one rider: at the table, give NAME=CODE")
    if args.mount and args.deck is not None and slug(args.deck) != DICE:
        args.usage_error("--mount brings its own deck")
    if args.deck is None:
        with_cards = bool(args.ghost or args.mount or any(map(brings_a_code, args.rider or ())))
    else:
        with_cards = slug(args.deck) != DICE
    ruleset = args.rules or ("championship" if with_cards else "standard")
    rules = load_rules(ruleset)
    seed = seed_from(args.seed)
    if args.rider:
        jockeys = parse_jockeys(args.rider, rules, SavesFolder(args.saves), seed)
        terms = TableTerms(jockeys, args.course, ruleset, args.order_rivals).with_deck(args.deck)
        if with_cards and rules.strides:
            terms = evolve(terms, cards=True)
        run_screens(args, TableRace(Evening(terms), seed))
    else:
        course = course_called(args.course, rules)
        ghosts = [horse_from(code) for code in args.ghost]
        mount = horse_from(args.mount) if args.mount else None
        run_screens(
            args, QuickRace(course, rules, seed, deck=args.deck, ghosts=ghosts, mount=mount)
        )


def fight(args: Namespace) -> None:
    """Watch any fight, card by card."""
    sides_wanted = 0 if args.file else 2
    if len(args.side) != sides_wanted:
        args.usage_error("give --side twice, or one file")
    rules = load_rules(args.rules)
    combat = combat_in(rules)
    try:
        if args.file:
            written = load_fight(typed_path(args.file), combat)
        else:
            first, second = args.side
            written = parse_fight(first, second, combat, ("first side", "second side"))
    except ContentError as error:
        raise Refusal("bad-side", str(error)) from None
    run_screens(args, TableFight(written, rules, seed_from(args.seed), args.rules))


def explore(args: Namespace) -> None:
    """Explore a ruin, with no campaign."""
    if len(args.side) > 1:
        args.usage_error("give --side once, with commas between the party's fighters")
    rules = load_rules(args.rules)
    dungeon = dungeon_called(args.map, rules)
    party: Side = ()
    if args.side:
        try:
            party = party_called(args.side[0], combat_in(rules))
        except ContentError as error:
            raise Refusal("bad-side", str(error)) from None
    run_screens(args, Outing(dungeon, rules, seed_from(args.seed), party))
