"""The one error that players and scripts are meant to see."""


class Refusal(Exception):
    """Something could not be done, and nothing was changed.

    `str(refusal)` is for the player; `code` is stable, for programs.
    """

    def __init__(self, code: str, reason: str) -> None:
        super().__init__(code, reason)
        self.code = code
        self.reason = reason

    def __str__(self) -> str:
        return self.reason
