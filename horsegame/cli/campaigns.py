"""The subcommands that make, play and show campaigns."""

from argparse import Namespace
from typing import Any

from attrs import asdict

from horsegame.bots import play
from horsegame.bots.catalogue import BOTS
from horsegame.bots.trainer import sensible
from horsegame.campaign import Campaign
from horsegame.cli.output import report
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.words import counted
from horsegame.engine.view import View
from horsegame.history import digest_at, history_of, mark_bot_played
from horsegame.saves_folder import SavesFolder, Summary, summary_of

HORSE_KEYS = (
    "id", "name", "species", "colour", "razzledazzle", "gumption", "moxie", "spirit", "max_spirit",
    "legs",
)  # fmt: skip


def rules_of(args: Namespace) -> str:
    return args.rules or ("championship" if args.rung else "standard")


def _open(args: Namespace) -> Campaign:
    return SavesFolder(args.saves).open(args.name, args.branch)


def _headline(campaign: Campaign, view: View) -> str:
    length = f" of {view.last_turn}" if view.last_turn else ""
    return (
        f"{campaign.name} ({campaign.branch_name}): turn {view.turn}{length}, {view.balance:,}c, "
        f"{counted(view.stalls, 'stall')}, score {view.score.total:,} ({view.rank})"
        + (f". {view.ending_in_words}" if view.ending else "")
    )


def _show(args: Namespace, campaign: Campaign, turn: int | None = None) -> None:
    history = history_of(campaign)
    row = history.head if turn is None else history.opening_of(turn)
    view = history.view_at(row)
    data = {
        "name": campaign.name,
        "branch": campaign.branch_name,
        "seed": campaign.seed,
        "rules": view.rules.name,
        "turn": view.turn,
        "balance": view.balance,
        "stalls": view.stalls,
        "score": view.score.total,
        "over": view.over,
        "won": view.won,
        "rung": len(view.rules.rungs),
        "horses": [{key: asdict(mount)[key] for key in HORSE_KEYS} for mount in view.horses],
        "digest": digest_at(campaign, row),
    }
    horses = (
        f"  {m.name}, {m.colour} {m.species}: Razzledazzle {m.razzledazzle}, "
        f"Gumption {m.gumption}, Moxie {m.moxie}, spirit {m.spirit}/{m.max_spirit}, "
        f"legs {m.legs or 'untried'}"
        for m in view.horses
    )
    report(args, data, _headline(campaign, view), *horses)


def new(args: Namespace) -> None:
    """Start a campaign, with the most promising first horse."""
    with Campaign.create(
        args.name,
        seed=args.seed,
        rules=rules_of(args),
        rung=args.rung,
        timed=args.mode == "timed",
        ironman=args.ironman,
        background=args.background or "",
        difficulty=args.difficulty or "",
        saves=args.saves,
    ) as campaign:
        play.autoplay(campaign, sensible, turns=0)
        _show(args, campaign)


def autoplay(args: Namespace) -> None:
    """Let a bot play."""
    with _open(args) as campaign:
        if args.turns is None and not campaign.view.last_turn and not campaign.view.over:
            raise Refusal("endless", "Free play has no end: say how far with --turns.")
        if args.turns != 0 and not campaign.view.over:
            mark_bot_played(campaign)  # First, so that being killed cannot lose it.
        play.autoplay(campaign, BOTS[args.bot], args.turns)
        _show(args, campaign)


def show(args: Namespace) -> None:
    """Show a campaign's stable."""
    with _open(args) as campaign:
        _show(args, campaign, args.turn)


def branch(args: Namespace) -> None:
    """Start a new branch from an earlier turn."""
    with _open(args) as campaign:
        campaign.branch(args.new, at=args.at)
    with Campaign.open(args.name, branch=args.new, saves=args.saves) as campaign:
        _show(args, campaign)


def list_all(args: Namespace) -> None:
    """List the campaigns."""
    folder = SavesFolder(args.saves)
    files = folder.files()
    found = []
    for name in sorted(files):
        data, lines = _listing(name, summary_of(name, files[name]))
        found.append(data)
        if not args.json:
            print(*lines, sep="\n", flush=True)  # As each is read, since there may be hundreds.
    if args.json or not files:
        report(args, {"campaigns": found}, f"No campaigns in {folder.path} yet.")


def _listing(name: str, summary: Summary | Refusal) -> tuple[dict[str, Any], list[str]]:
    if isinstance(summary, Refusal):
        return {"name": name, "error": summary.reason}, [f"{name}: {summary}"]
    view = summary.campaign.view
    names = summary.branches
    figures = {"turn": view.turn, "balance": view.balance, "score": view.score.total}
    lines = [_headline(summary.campaign, view)]
    if len(names) > 1:
        lines.append(f"  branches: {', '.join(names)}")
    return {"name": name, **figures, "over": view.over, "branches": names}, lines
