"""Large numbers, three rows high, in half blocks."""

DIGITS = {
    "0": ("▄▄▄", "█ █", "█▄█"),
    "1": (" ▄", "▀█", " █"),
    "2": ("▄▄▄", "▄▄█", "█▄▄"),
    "3": ("▄▄▄", " ▄█", "▄▄█"),
    "4": ("▄ ▄", "█▄█", "  █"),
    "5": ("▄▄▄", "█▄▄", "▄▄█"),
    "6": ("▄▄▄", "█▄▄", "█▄█"),
    "7": ("▄▄▄", "  █", "  █"),
    "8": ("▄▄▄", "█▄█", "█▄█"),
    "9": ("▄▄▄", "█▄█", "▄▄█"),
}


def numeral(number: int) -> list[str]:
    """The rows of a number that is not negative."""
    digits = (DIGITS[digit] for digit in str(number))
    return [" ".join(row) for row in zip(*digits, strict=True)]
