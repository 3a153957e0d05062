"""The subcommands that verify, export and import saves."""

import io
import sys
from argparse import Namespace
from contextlib import closing

from horsegame.campaign import Campaign, history_of, save_of
from horsegame.cli.output import report
from horsegame.content.text import typed_path
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.words import counted
from horsegame.store.export import export_campaign, import_campaign
from horsegame.store.folder import Folder
from horsegame.store.hall_of_fame import Run
from horsegame.store.reports import ledger_csv, yearbook
from horsegame.store.save import Save
from horsegame.store.verify import Verification, rescue_save, verify_save

RESCUE = "To keep its good part as a new campaign, run verify with --rescue NEW."


def verify(args: Namespace) -> None:
    """Replay a whole save, and check its hashes, snapshots and history."""
    folder = Folder(args.saves)
    path = folder.find(args.name)
    if args.rescue is not None:
        path = folder.find(rescue_save(path, folder, args.rescue))
    try:
        save = Save(path)
        with closing(save.db):
            if args.repair:
                save.refresh_caches(always=True)
            found = verify_save(save)
    except Refusal as refusal:
        if refusal.code != "damaged":
            raise
        found = Verification(0, 0, 0.0, [refusal.reason.split(": ", 1)[1][:-1]], [], False)
    problems = found.damage + found.wrong_caches
    data = {"ok": found.ok, "rows": found.rows, "events": found.events}
    stale = ["Its snapshots are stale, and will be rebuilt when it is opened."] * found.stale_caches
    report(
        args,
        {**data, "replay_seconds": found.replay_seconds, "problems": problems + stale},
        f"{path.name}: {'ok' if found.ok else 'NOT ok'}. {counted(found.events, 'event')} "
        f"in {counted(found.rows, 'row')} replayed in {found.replay_seconds:.3f} s.",
        *stale,
    )
    faults = "; ".join(problems[:3]) + ("; and more" if problems[3:] else "")
    if found.damage:
        raise Refusal("damaged", f"{path.name} is damaged: {faults}. {RESCUE}")
    if problems:
        raise Refusal("wrong-caches", f"The log is whole, but {faults}. Run verify with --repair.")


def export(args: Namespace) -> None:
    """Write out the whole campaign (jsonl), its ledger (csv) or its yearbook (text)."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    if args.format == "jsonl":
        save = Save(Folder(args.saves).find(args.name))
        with closing(save.db):
            print("\n".join(export_campaign(save)))
        return
    with Campaign.open(args.name, branch=args.branch, saves=args.saves) as campaign:
        history = history_of(campaign)
        if args.format == "csv":
            print(ledger_csv(history), end="")
        else:
            print(yearbook(Run(save_of(campaign), history.head)), end="")


def import_file(args: Namespace) -> None:
    """Read an export as a new campaign."""
    try:
        name = import_campaign(typed_path(args.file), Folder(args.saves), args.name)
    except Refusal as refusal:
        hint = " Give it another name with --as." if refusal.code == "name-taken" else ""
        raise Refusal(refusal.code, refusal.reason + hint) from None
    report(args, {"name": name}, f"Imported '{name}'.")
