"""What the trial leaves out, and the moment in a race at which each is first of any use."""

from collections.abc import Iterator

from horsegame.engine.views.card_race import CardRaceView


def of_use_now(view: CardRaceView) -> Iterator[str]:
    """Yield the parts in `introductions.toml` that bear on the coming round, the best first."""
    number = view.riding[0]
    held = view.outlooks(number)
    marks = {mark for outlook in held for mark in outlook.marks}
    yield "strides"
    if view.could_kick() or "kick" in marks:
        yield "kick"
    # That sentence may have gone by in the commentary, so these wait for the player's own hand.
    if "kick" in marks:
        yield "our-kick"
    if view.could_kick():
        yield "their-kick"
    if marks == {"lose"} and not view.why_not_dig(number):
        yield "dig"
    if not view.why_not(number, "sprint"):
        sprinted = {mark for each in view.outlooks(number, "sprint") for mark in each.marks}
        if sprinted - marks - {"lose"} or len(view.route.paces) == 1:
            yield "sprint"
    if not view.why_not(number, "shortcut"):
        yield "shortcut"
    if any(part.cause == "slipstream" for outlook in held for part in outlook.parts):
        yield "slipstream"
    yield from ("thrift", "pace-ahead", "the-line")
