"""`make pictures`: the pictures of the README and the manual, taken from the real game."""

import re
import subprocess
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

import pyte
from PIL import Image, ImageDraw, ImageFont

from horsegame import Campaign
from horsegame.bots.play import next_command
from horsegame.bots.trainer import sensible
from tests.support.terminal import GAME, Terminal

PICTURES = Path(__file__).parents[2] / "docs" / "pictures"
LARGE = (120, 36)
TALLER = (120, 40)
SMALL = (100, 30)
WIDE = 8
TALL = 16
FRAME = 0.1
THINKING = 14
A_ROUND = 40
"""Frames for which a hand is on show, and then for the round that it plays."""
PATIENCE = 60
UNKNOWN_TO_PYTE = re.compile(rb"\x1b\[([<>]\d*u|\?\d+\$p)")


@cache
def font(bold):
    return ImageFont.truetype("DejaVuSansMono-Bold.ttf" if bold else "DejaVuSansMono.ttf", 13)


def colour(name, otherwise):
    return f"#{name}" if re.fullmatch("[0-9a-f]{6}", name) else otherwise


def picture_of(screen):
    image = Image.new("RGB", (screen.columns * WIDE, screen.lines * TALL))
    draw = ImageDraw.Draw(image)
    for y in range(screen.lines):
        for x in range(screen.columns):
            cell = screen.buffer[y][x]
            left, top = x * WIDE, y * TALL
            ink = colour(cell.fg, "#e8e4d8")
            paper = colour(cell.bg, "#12141b")
            draw.rectangle((left, top, left + WIDE, top + TALL), paper)
            if cell.data == "▀":
                draw.rectangle((left, top, left + WIDE, top + TALL // 2 - 1), ink)
            elif cell.data == "▄":
                draw.rectangle((left, top + TALL // 2, left + WIDE, top + TALL), ink)
            elif cell.data == "█":
                draw.rectangle((left, top, left + WIDE, top + TALL), ink)
            elif cell.data.strip():
                draw.text((left, top), cell.data, ink, font(cell.bold))
    return image


def in_one_palette(frames):
    """The frames with the same colours, so that a GIF need store only what changes."""
    samples = frames[::10]
    width, height = frames[0].size
    sheet = Image.new("RGB", (width, height * len(samples)))
    for place, frame in enumerate(samples):
        sheet.paste(frame, (0, place * height))
    palette = sheet.quantize(255)  # One colour is left, for "unchanged".
    return [frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames]


class Camera:
    """Plays the game on a pseudo-terminal, and keeps up with what is on its screen."""

    def __init__(self, terminal, size):
        self._terminal = terminal
        self._screen = pyte.Screen(*size)
        self._stream = pyte.ByteStream(self._screen)
        self._shown = 0

    def _show_up_to(self, moment):
        """Bring the screen up to that length of the output."""
        self._stream.feed(UNKNOWN_TO_PYTE.sub(b"", self._terminal.output[self._shown : moment]))
        self._shown = moment

    def wait(self, seconds):
        """Let the game run, and return the length of its output."""
        self._terminal.watch(seconds)
        self._terminal.settle()
        return len(self._terminal.output)

    def wait_for(self, words):
        until = perf_counter() + PATIENCE
        while words not in (text := "\n".join(self._screen.display)):
            assert perf_counter() < until, f"{words!r} did not appear in:\n{text}"
            self._show_up_to(self.wait(0.5))
        self.wait(0.5)  # The game drops an answer that comes with its question.

    def press(self, key, until):
        self._terminal.send(key)
        self.wait_for(until)

    def shoot(self, name, after=1.5):
        self._show_up_to(self.wait(after))
        picture_of(self._screen).save(PICTURES / f"{name}.png", optimize=True)

    def film(self, name, cards):
        """Play each card once the hand has been on show for a moment."""
        moments = []
        for card in cards:
            moments += [self.wait(FRAME) for _ in range(THINKING)]
            self._terminal.send(card)
            moments += [self.wait(FRAME) for _ in range(A_ROUND)]
        frames = []
        for moment in moments:  # Drawing is too slow to be done while the game runs.
            self._show_up_to(moment)
            frames.append(picture_of(self._screen))
        first, *rest = in_one_palette(frames)
        first.save(
            PICTURES / f"{name}.gif",
            save_all=True,
            append_images=rest,
            duration=round(FRAME * 1000),
            loop=0,
        )


@contextmanager
def playing(saves, size, *command):
    with Terminal(*GAME, *command, size=size, HORSEGAME_SAVES=saves) as terminal:
        yield Camera(terminal, size)


def without_the_guide(saves):
    Path(saves, "settings.json").write_text('{"hints": false}')


def a_race(saves):
    without_the_guide(saves)
    # In this deal, the two cards that are filmed have moves, and each gains a zone.
    command = ("race", "generated", "--seed=carrot", "--deck=small-numbers")
    with playing(saves, LARGE, *command) as camera:
        camera.wait_for("Sprint")
        camera.wait(1)
        camera.press("2", until="round 2")  # The film opens on a field that has spread out.
        camera.wait_for("Sprint")
        camera.film("race", cards="33")


def a_first_run(saves):
    Campaign.create(
        "My Stable", seed="clover", rules="championship", family="bronzewind", saves=saves
    ).close()
    with playing(saves, SMALL, "play", "My Stable") as camera:
        camera.wait_for("Pick your first horse")
        camera.shoot("first-horse")
        camera.press("\r", until="We shall see")
        camera.press("\r", until="The pacer sets a pace")
        camera.shoot("trial")
        camera.press("k", until="Run week")
        camera.press("a", until="upkeep")
        camera.shoot("first-week", after=3)


def play_until(campaign, is_wanted):
    while not is_wanted(campaign.view):
        campaign.do(next_command(sensible, campaign.view, campaign.seed))


def is_a_pick_of_cards(view):
    return view.phase == "deciding" and view.question.id == "card"


def a_stable_in_autumn(saves):
    without_the_guide(saves)
    for command in (
        ("new", "Clover", "--seed=clover", "--rules=championship"),
        ("autoplay", "Clover", "--turns=14", "--bot=expert"),
    ):
        subprocess.run([*GAME, *command, "--saves", saves], check=True, capture_output=True)
    with Campaign.open("Clover", saves=saves) as campaign:
        play_until(campaign, is_a_pick_of_cards)
    with playing(saves, SMALL, "play", "Clover") as camera:
        camera.wait_for("Learn")
        camera.shoot("learning")
    with Campaign.open("Clover", saves=saves) as campaign:
        play_until(campaign, lambda view: view.phase == "stable")
    with playing(saves, TALLER, "play", "Clover") as camera:
        camera.wait_for("Run week")
        camera.press("a", until="upkeep")
        camera.shoot("stable", after=6)  # The races' chances take a moment to work out.
        camera.press("m", until="Lake Sentimental")
        camera.shoot("match", after=6)


def main():
    for scene in (a_race, a_first_run, a_stable_in_autumn):
        with TemporaryDirectory() as saves:
            scene(saves)


if __name__ == "__main__":
    main()
