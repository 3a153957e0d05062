"""Making an export's hashes good again after it has been edited."""

from horsegame.store.codec import chained, dump


def rehashed(header, *rest):
    *rows, trailer = rest
    hashes = {None: chained("", dump(header["settings"]))}
    for row in rows:
        hashes[row["row"]] = row["hash"] = chained(hashes[row["parent"]], dump(row["events"]))
    for branch in trailer["branches"]:
        branch["hash"] = hashes.get(branch["head"])
    return "\n".join(map(dump, [header, *rows, trailer]))
