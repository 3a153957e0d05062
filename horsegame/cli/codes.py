"""The subcommand that writes and reads champion codes."""

import sys
from argparse import Namespace
from collections.abc import Sequence
from typing import Any

from attrs import asdict

from horsegame.cli.output import report
from horsegame.codes import horses
from horsegame.codes.envelope import tidied
from horsegame.codes.ghosts import ghost_called, our_ghosts
from horsegame.content.rulesets import load_rules
from horsegame.content.text import shown
from horsegame.engine.model.horse import ATTRIBUTES, Horse
from horsegame.engine.model.names import look_of
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.words import listed
from horsegame.engine.stable.decks import card_name
from horsegame.engine.views.mounts import Mount
from horsegame.history import run_of
from horsegame.saves_folder import SavesFolder

HORSE_KEYS = ("name", "species", "colour", "type", "markings", *ATTRIBUTES, "max_spirit", "legs")


def code(args: Namespace) -> None:
    """Give a horse's champion code, or read one."""
    if args.name is None and (args.horse or args.branch):
        args.usage_error("--horse and --branch are for a campaign: give its NAME")
    if args.ghosts:
        _list_ghosts(args)
    elif args.read:
        ghost = ghost_called(args.read)
        text = horses.written(ghost) if ghost else tidied(args.read)
        horse = horses.read(text)
        report(args, _data(text, horse), *_in_words(horse), text)
    else:
        _write_a_code(args)


def _write_a_code(args: Namespace) -> None:
    """Print the code of a campaign's horse. Standard output has it alone, ready to be piped."""
    with SavesFolder(args.saves).open(args.name, args.branch) as campaign:
        best = run_of(campaign).best_horse
        if not best:
            raise Refusal("no-such-horse", f"'{campaign.name}' has no horse in its stable.")
        view = campaign.view
    mount = _mount_called(args.horse, view.horses) if args.horse else best
    text = horses.code_of(mount, view.rules)
    horse = horses.read(text)
    if not args.json:
        print(*_in_words(horse), sep="\n", file=sys.stderr)
    for change in horses.changes_to(mount, horse):
        print(change, file=sys.stderr)
    report(args, _data(text, horse), text)


def _mount_called(wanted: str, mounts: Sequence[Mount]) -> Mount:
    """The mount with that name, or else that nickname or id."""
    for way in ("name", "nickname", "id"):
        for mount in mounts:
            if look_of(getattr(mount, way)) == look_of(wanted):
                return mount
    names = listed([mount.name for mount in mounts])
    raise Refusal("no-such-horse", f"There is no horse '{shown(wanted)}'. The stable has {names}.")


def _list_ghosts(args: Namespace) -> None:
    ghosts = our_ghosts()
    data = [
        {"id": key, "about": ghost.about, **_data(horses.written(ghost.horse), ghost.horse)}
        for key, ghost in ghosts.items()
    ]
    lines = [f"{key:<16} {ghost.horse.name:<18} {ghost.about}" for key, ghost in ghosts.items()]
    report(args, {"ghosts": data}, *lines)


def _data(text: str, horse: Horse) -> dict[str, Any]:
    fields = asdict(horse)
    deck = [card._asdict() for card in horse.deck]
    return {"code": text, "horse": {**{key: fields[key] for key in HORSE_KEYS}, "deck": deck}}


def _in_words(horse: Horse) -> list[str]:
    rules = load_rules(horses.RULES)
    scores = ", ".join(f"{each.title()} {horse[each]}" for each in ATTRIBUTES)
    cards = []
    for card in sorted(horse.deck, key=lambda card: card.number):
        words = f"{card.number} {card.suit.title()}"
        if card.move:
            words += f" ({card_name(card, rules)})"
        cards.append(words)
    return [
        f"{horse.name}, {horse.colour} {horse.species}: {scores}, "
        f"spirit {horse.max_spirit}, legs {horse.legs}",
        f"  Deck: {', '.join(cards)}",
    ]
