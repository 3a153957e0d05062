"""The lab's experiments."""

from argparse import Namespace

from attrs import asdict

from horsegame.cli.output import report
from horsegame.content.rulesets import load_rules
from horsegame.lab.dealers import dealer_experiment
from horsegame.lab.races import course_called, parse_runner, race_experiment


def race(args: Namespace) -> None:
    """Run the same racers over a course, many times."""
    rules = load_rules(args.rules)
    runners = [parse_runner(text, rules) for text in args.runner]
    results = race_experiment(
        course_called(args.course, rules), runners, rules, args.runs, args.seed
    )
    width = max(len(result.name) for result in results)
    report(
        args,
        {"runs": args.runs, "runners": [asdict(result) for result in results]},
        f"{'':{width}}    wins  pulled up  mean zone after each round",
        *(
            f"{result.name:{width}}  {result.win_rate:6.1%}  {result.pulled_up_rate:9.1%}  "
            + " ".join(f"{zone:+.1f}" for zone in result.mean_zones)
            for result in results
        ),
    )


def dealer(args: Namespace) -> None:
    """See what a dealer's mounts are like, and what they cost."""
    result = dealer_experiment(
        args.kind, args.species, load_rules(args.rules), args.runs, args.seed
    )
    report(
        args,
        {"runs": args.runs, **asdict(result)},
        f"exceptional  {result.exceptional_rate:.1%}",
        f"recognised   {result.recognised_rate:.1%}",
        f"mean price   {result.mean_price:,.1f}c",
        f"top price    {result.max_price:,}c",
    )
