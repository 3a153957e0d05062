"""Holding measurements against their targets."""

import operator

SENSES = {">=": operator.ge, "<=": operator.le, ">": operator.gt, "<": operator.lt}


def missed(*results):
    """Print each (name, value, sense, target), and say whether any fell short."""
    met = [SENSES[sense](value, target) for _, value, sense, target in results]
    for (name, value, sense, target), ok in zip(results, met, strict=True):
        print(f"{name}: {value:.3g} (target {sense} {target:g}) {'ok' if ok else 'MISSED'}")
    return not all(met)


def compiled_in(folder):
    """The environment in which a program starts from bytecode, as anything installed does."""
    return {"PYTHONPYCACHEPREFIX": f"{folder}/compiled", "PYTHONDONTWRITEBYTECODE": ""}
