"""The subcommands that verify, export and import saves."""

from argparse import Namespace

from horsegame.campaign import Campaign
from horsegame.cli.output import report, write_utf8
from horsegame.content.text import typed_path
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.words import counted
from horsegame.history import history_of, ledger_csv, run_of, yearbook
from horsegame.saves_folder import SavesFolder

RESCUE = "To keep its good part as a new campaign, run verify with --rescue NEW."


def verify(args: Namespace) -> None:
    """Replay a whole save, and check its hashes, snapshots and history."""
    folder = SavesFolder(args.saves)
    name = args.name if args.rescue is None else folder.rescue(args.name, args.rescue)
    path = folder.find(name)
    found = folder.verify(name, args.repair)
    problems = found.damage + found.wrong_caches
    data = {"ok": found.ok, "rows": found.rows, "events": found.events}
    stale = []
    if found.stale_caches:
        stale.append("Its snapshots are stale, and will be rebuilt when it is opened.")
    report(
        args,
        {**data, "replay_seconds": found.replay_seconds, "problems": problems + stale},
        f"{path.name}: {'ok' if found.ok else 'NOT ok'}. {counted(found.events, 'event')} "
        f"in {counted(found.rows, 'row')} replayed in {found.replay_seconds:.3f} s.",
        *stale,
    )
    faults = "; ".join(problems[:3])
    if len(problems) > 3:
        faults += "; and more"
    if found.damage:
        raise Refusal("damaged", f"{path.name} is damaged: {faults}. {RESCUE}")
    if problems:
        raise Refusal("wrong-caches", f"The log is whole, but {faults}. Run verify with --repair.")


def export(args: Namespace) -> None:
    """Write out the whole campaign (jsonl), its ledger (csv) or its yearbook (text)."""
    write_utf8()
    if args.format == "jsonl":
        if args.branch:
            args.usage_error("jsonl holds every branch: --branch is for --format csv or text")
        print("\n".join(SavesFolder(args.saves).export(args.name)))
        return
    with Campaign.open(args.name, branch=args.branch, saves=args.saves) as campaign:
        if args.format == "csv":
            print(ledger_csv(history_of(campaign)), end="")
        else:
            print(yearbook(run_of(campaign)), end="")


def import_file(args: Namespace) -> None:
    """Read an export as a new campaign."""
    try:
        name = SavesFolder(args.saves).import_file(typed_path(args.file), args.name)
    except Refusal as refusal:
        hint = " Give it another name with --as." if refusal.code == "name-taken" else ""
        raise Refusal(refusal.code, refusal.reason + hint) from None
    report(args, {"name": name}, f"Imported '{name}'.")
