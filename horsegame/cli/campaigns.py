"""The subcommands that make, play and show campaigns."""

from argparse import Namespace
from typing import Any

from attrs import asdict

from horsegame.bots import play
from horsegame.bots.catalogue import BOTS
from horsegame.bots.trainer import sensible
from horsegame.campaign import Campaign, is_daily
from horsegame.cli.output import report
from horsegame.codes.ghosts import horse_from
from horsegame.content.rulesets import load_rules
from horsegame.engine.championship.match_view import MatchView
from horsegame.engine.founding import PickHorse
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.words import counted, listed
from horsegame.engine.view import View
from horsegame.engine.views.mounts import Mount
from horsegame.history import digest_at, history_of, mark_bot_played, run_of, year_result
from horsegame.saves_folder import SavesFolder, Summary, summary_of

HORSE_KEYS = (
    "id", "name", "species", "colour", "razzledazzle", "gumption", "moxie", "spirit", "max_spirit",
    "legs",
)  # fmt: skip


def rules_of(args: Namespace) -> str:
    """The rules that were asked for. A rung, a family or a parent implies the Championship."""
    if args.rules:
        return str(args.rules)
    if any(getattr(args, flag, None) for flag in ("rung", "family", "foal_of")):
        return "championship"
    return "standard"


def _open(args: Namespace) -> Campaign:
    return SavesFolder(args.saves).open(args.name, args.branch)


def _headline(summary: Summary) -> str:
    length = f" of {summary.last_turn}" if summary.last_turn else ""
    headline = (
        f"{summary.name} ({summary.branch}): turn {summary.turn}{length}, {summary.balance:,}c, "
        f"{counted(summary.stalls, 'stall')}, score {summary.score:,} ({summary.rank})"
    )
    if summary.ending:
        headline += f". {summary.ending}"
    return headline


def _match_line(match: MatchView) -> str:
    """The family, and how this year's legs have gone so far."""
    line = f"Against the {match.holders.name}"
    if legs := match.result.legs:
        line += f": {', '.join('won' if won else 'lost' for won in legs)}"
    return line


def _horse_line(mount: Mount, view: View) -> str:
    if view.rules.learning:
        moves = [card.name for card in mount.deck if card.move]
        racing = f"knows {listed(moves) if moves else 'no moves'}"
    else:
        racing = f"legs {mount.legs or 'untried'}"
    return (
        f"  {mount.name}, {mount.colour} {mount.species}: Razzledazzle {mount.razzledazzle}, "
        f"Gumption {mount.gumption}, Moxie {mount.moxie}, "
        f"spirit {mount.spirit}/{mount.max_spirit}, {racing}"
    )


def _show(args: Namespace, campaign: Campaign, turn: int | None = None) -> None:
    history = history_of(campaign)
    row = history.head if turn is None else history.opening_of(turn)
    view = history.view_at(row)
    results = view.match.results if view.match else ()
    result = year_result(run_of(campaign)) if view.over else ""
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
        "family": view.match.family if view.match else None,
        "matches": [
            {"family": each.family, "won": each.won, "legs": list(each.legs)} for each in results
        ],
        "horses": [{key: asdict(mount)[key] for key in HORSE_KEYS} for mount in view.horses],
        "result": result or None,
        "digest": digest_at(campaign, row),
    }
    lines = [_headline(summary_of(campaign, view))]
    if view.match:
        lines.append(_match_line(view.match))
    lines += [_horse_line(mount, view) for mount in view.horses]
    if result:
        lines += ["", result]
    report(args, data, *lines)


def new(args: Namespace) -> None:
    """Start a campaign, with the most promising first horse."""
    parent = horse_from(args.foal_of) if args.foal_of else None
    if parent and is_daily(args.seed or ""):
        raise Refusal("no-legacy", "The daily seed is the same for everybody, so it takes no foal.")
    family = args.family or ""
    if not family and args.seed is None:
        family = SavesFolder(args.saves).family_for_a_first_run(load_rules(rules_of(args)))
    with Campaign.create(
        args.name,
        seed=args.seed,
        rules=rules_of(args),
        rung=args.rung,
        family=family,
        champion=parent,
        timed=args.mode == "timed",
        ironman=args.ironman,
        background=args.background or "",
        difficulty=args.difficulty or "",
        saves=args.saves,
    ) as campaign:
        if parent:  # It was asked for by name, so it is not passed over for a stranger.
            for foal in [mount for mount in campaign.view.choices if mount.parents]:
                campaign.do(PickHorse(foal.id))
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
    for name, summary in folder.summaries(dict(sorted(files.items()))):
        data, lines = _listing(name, summary)
        found.append(data)
        if not args.json:
            print(*lines, sep="\n", flush=True)  # As each is read, since there may be hundreds.
    if args.json or not files:
        report(args, {"campaigns": found}, f"No campaigns in {folder.path} yet.")


def _listing(name: str, summary: Summary | Refusal) -> tuple[dict[str, Any], list[str]]:
    if isinstance(summary, Refusal):
        return {"name": name, "error": summary.reason}, [f"{name}: {summary}"]
    names = summary.branches
    figures = {"turn": summary.turn, "balance": summary.balance, "score": summary.score}
    lines = [_headline(summary)]
    if len(names) > 1:
        lines.append(f"  branches: {', '.join(names)}")
    return {"name": name, **figures, "over": summary.over, "branches": names}, lines
