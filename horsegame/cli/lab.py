"""The lab on the command line."""

from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing

from horsegame.cli.campaigns import rules_of
from horsegame.cli.output import progress_line, report
from horsegame.content.ladder import on_rung
from horsegame.content.rulesets import load_rules
from horsegame.engine.model.words import counted
from horsegame.lab.catalogue import set_up
from horsegame.lab.findings import Findings, as_csv, as_report, binned, side_by_side
from horsegame.lab.running import Experiment, cores, progress

BINS = 22
BAR = 40


def _settings(args: Namespace) -> list[str]:
    if args.experiment == "race":
        return [args.course, ",".join(args.runner)]
    if args.experiment == "fight":
        if len(args.side) != (0 if args.file else 2):
            args.usage_error("give --side twice, or one file")
        return args.side or [args.file]
    if args.experiment == "campaign":
        return [args.bot, args.family or ""]
    keys = ("attribute", "kind", "species", "weapon")
    return [str(getattr(args, key)) for key in keys if key in args]


def _run_with_progress(experiment: Experiment, args: Namespace) -> Findings:
    runs = args.runs or experiment.RUNS
    steps = progress(experiment, runs, args.seed, args.jobs or cores())
    with progress_line() as show, closing(steps):
        for done, tally in steps:  # noqa: B007
            show(f"{done:,} of {counted(runs, 'run')}")
    return experiment.findings(tally, runs)


def _text(results: list[Findings], names: list[str]) -> list[str]:
    return [*_table(results, names), *_zones(results, names), "", *_bars(results, names)]


def _table(results: list[Findings], names: list[str]) -> Iterator[str]:
    """Yield the lines of a table of figures, with a column for each ruleset."""
    rows = [["", counted(results[0].runs, "run"), *(f"{name} (95%)" for name in names)]]
    for whose, name, figures in side_by_side(results):
        cells = [figure.text(name) if figure else "" for figure in figures]
        rows.append([whose, name.replace("_", " "), *cells])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        padded = [cell.ljust(width) for cell, width in zip(row, widths, strict=True) if width]
        yield "  ".join(padded).rstrip()


def _zones(results: list[Findings], names: list[str]) -> Iterator[str]:
    """Yield a line for each runner in a race, with its mean zone after each round."""
    for result, name in zip(results, names, strict=True):
        for row in result.groups.get("runners", ()):
            zones = row.more["mean_zones"]
            if isinstance(zones, list):
                yield f"{name}: {row.name}, mean zones " + " ".join(f"{z:+.1f}" for z in zones)


def _bars(results: list[Findings], names: list[str]) -> Iterator[str]:
    """Yield the lines of a histogram, with each ruleset's bars side by side."""
    bins = binned([result.shape[1] for result in results], BINS)
    peak = max(max(shares) for _, shares in bins)
    room = BAR // len(results)
    yield f"{results[0].shape[0]} ({', then '.join(names)})"
    for label, shares in bins:
        bars = (f"{'#' * round(room * share / peak):<{room}} {share:6.1%}" for share in shares)
        yield f"{label:>8} {'   '.join(bars)}"


def run(args: Namespace) -> None:
    if len(args.compare) > 1:
        args.usage_error("give --compare once: it is compared with --rules")
    rung = getattr(args, "rung", 0)
    rulesets = [on_rung(load_rules(name), rung) for name in (rules_of(args), *args.compare)]
    experiments = [set_up(args.experiment, rules, _settings(args)) for rules in rulesets]
    results = [_run_with_progress(each, args) for each in experiments]
    names = [rules.name for rules in rulesets]
    if args.csv:
        print(as_csv(results, names), end="")
        return
    report(args, as_report(results, names), *_text(results, names))
