"""`make pictures`: the README's pictures, taken from the real game on a pseudo-terminal."""

import re
import subprocess
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import pyte
from PIL import Image, ImageDraw, ImageFont

from horsegame import Campaign
from horsegame.bots.play import next_command
from horsegame.bots.trainer import sensible
from tests.support.terminal import GAME, Terminal

DOCS = Path(__file__).parents[2] / "docs"
COLUMNS, LINES, WIDE, TALL = 120, 36, 8, 16
FRAME, THINKING, A_ROUND = 0.1, 14, 40
UNKNOWN_TO_PYTE = re.compile(rb"\x1b\[([<>]\d*u|\?\d+\$p)")


@cache
def font(bold):
    return ImageFont.truetype("DejaVuSansMono-Bold.ttf" if bold else "DejaVuSansMono.ttf", 13)


def colour(name, otherwise):
    return f"#{name}" if re.fullmatch("[0-9a-f]{6}", name) else otherwise


def picture_of(screen):
    image = Image.new("RGB", (COLUMNS * WIDE, LINES * TALL))
    draw = ImageDraw.Draw(image)
    for y in range(LINES):
        for x in range(COLUMNS):
            cell, left, top = screen.buffer[y][x], x * WIDE, y * TALL
            ink, paper = colour(cell.fg, "#e8e4d8"), colour(cell.bg, "#12141b")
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


def pictures_of(output, moments):
    """The screen as it stood at each length of the output."""
    screen, shown = pyte.Screen(COLUMNS, LINES), 0
    stream = pyte.ByteStream(screen)
    for moment in moments:
        stream.feed(UNKNOWN_TO_PYTE.sub(b"", output[shown:moment]))
        shown = moment
        yield picture_of(screen)


def record(saves, command, words, keys, frames):
    with Terminal(*GAME, *command, size=(COLUMNS, LINES), HORSEGAME_SAVES=saves) as terminal:
        terminal.wait_for(words)
        for key in keys:
            terminal.send(key)
            terminal.watch(2)
        moments = []
        for _ in range(frames):
            terminal.watch(FRAME)
            terminal.settle()
            moments.append(len(terminal.output))
        return list(pictures_of(terminal.output, moments))


def record_a_race(saves):
    """Each card is played once the hand has been on show for a moment."""
    command = ("race", "generated", "--seed", "barley", "--deck", "set-up")
    with Terminal(*GAME, *command, size=(COLUMNS, LINES), HORSEGAME_SAVES=saves) as terminal:
        terminal.wait_for("Sprint")
        terminal.watch(1)
        terminal.send("2")  # The film opens on a field that has begun to spread out.
        terminal.watch(A_ROUND * FRAME)
        moments = []

        def film(frames):
            for _ in range(frames):
                terminal.watch(FRAME)
                terminal.settle()
                moments.append(len(terminal.output))

        for card in "31":
            film(THINKING)
            terminal.send(card)
            film(A_ROUND)
        return list(pictures_of(terminal.output, moments))


def main():
    with TemporaryDirectory() as saves:
        Path(saves, "settings.json").write_text('{"hints": false}')
        first, *rest = record_a_race(saves)
        first.save(DOCS / "race.gif", save_all=True, append_images=rest, duration=100, loop=0)
        for command in (
            ("new", "Clover", "--seed", "clover", "--rules", "championship"),
            ("autoplay", "Clover", "--turns=14", "--bot=expert"),
        ):
            subprocess.run([*GAME, *command, "--saves", saves], check=True, capture_output=True)
        with Campaign.open("Clover", saves=saves) as campaign:
            while campaign.view.phase != "stable":
                campaign.do(next_command(sensible, campaign.view, campaign.seed))
        # The suggested week has a race, which is skipped to reach the meets.
        for name, keys, frames in (("stable", "a", 25), ("meets", "agk\r", 40)):
            record(saves, ("play", "Clover"), "Run week", keys, frames)[-1].save(
                DOCS / f"{name}.png"
            )


if __name__ == "__main__":
    main()
