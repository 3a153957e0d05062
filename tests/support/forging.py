"""Making an export's hashes good again after it has been edited."""

import json

from horsegame.store.codec import chained, dump

GONE = object()


def rehashed(header, *rest):
    *rows, trailer = rest
    hashes = {None: chained("", dump(header["settings"]))}
    for row in rows:
        hashes[row["row"]] = row["hash"] = chained(hashes[row["parent"]], dump(row["events"]))
    for branch in trailer["branches"]:
        branch["hash"] = hashes.get(branch["head"])
    return "\n".join(map(dump, [header, *rows, trailer]))


def forged(sample, place, change):
    """The sample with one event of a kind changed: given a new value, or one from the old.

    It is the last of its kind in the first row that has any.
    """
    lines = list(map(json.loads, sample.splitlines()))
    tag, *steps = place
    events, n = next(
        (row["events"], n)
        for row in lines[1:-1]
        for n, event in reversed(list(enumerate(row["events"])))
        if event["type"] == tag
    )
    *steps, last = (n, *steps)
    holder = events
    for step in steps:
        holder = holder[step]
    if change is GONE:
        del holder[last]
    else:
        holder[last] = change(holder[last]) if callable(change) else change
    return rehashed(*lines)
