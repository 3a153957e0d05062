"""The picture above the lab's form, which differs for each experiment."""

from horsegame.ui.art import sprites
from horsegame.ui.art.canvas import Canvas, Sprite
from horsegame.ui.art.scenery import paint_scenery
from horsegame.ui.art.yard import size_for

SCENES = {
    "sport": "meadow", "dealer": "village", "race": "hill", "wounds": "moor", "fight": "fort",
}  # fmt: skip
ASSORTED = ("horse", "pinto"), ("orn", "flamingo"), ("warhorse", "black"), ("gorolisk", "jade")
COATS = "chestnut", "white", "palomino", "black", "pinto"
WEAPONS = "sword", "axe", "staff", "bow", "club", "sling"


def _subject(experiment: str, n: int, count: int, size: int) -> Sprite:
    """The nth of the figures that stand in a row across the banner."""
    big = size != sprites.SMALL
    weapon = WEAPONS[n % len(WEAPONS)]
    coat = COATS[n % len(COATS)]
    if experiment == "fight" and 2 * n >= count:
        return sprites.fighter("hill-goblin", "club", n, "strike" if n % 2 else "rest", True, big)
    if experiment in ("wounds", "fight"):
        return sprites.fighter("villager", weapon, n + 1, "rest" if n % 2 else "strike", False, big)
    if experiment == "race":
        return sprites.mount("horse", coat, "gallop", size, n % 4, count - n)
    if experiment == "dealer":
        return sprites.mount(*ASSORTED[n % len(ASSORTED)], "stand", size)
    if experiment == "sport":  # It is the same horse, over and over.
        coat = COATS[0]
    return sprites.mount("horse", coat, "stand", size)


def paint_banner(experiment: str, width: int, height: int) -> Canvas:
    scene = SCENES.get(experiment, "forest")
    size = size_for(height * 2 // 3)
    canvas = paint_scenery(scene, width, height, max(4, height * 45 // 100), 60)
    count = max(2, width // (_subject(experiment, 0, 2, size).width + 3))
    for n in range(count):
        sprite = _subject(experiment, n, count, size)
        left = (2 * n + 1) * width // (2 * count) - sprite.width // 2
        feet = height - 2
        if n % 2:  # Every other one stands further back.
            feet -= height // 12
        canvas.shade(left + 1, feet, sprite.width - 4)
        canvas.blit(sprite, left, feet - sprite.height)
    return canvas
