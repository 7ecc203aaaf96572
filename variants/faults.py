"""What the engine refuses, in a player's words."""


class Fault(Exception):
    """A refusal. `code` is for programs; the message is for people."""

    code = "bad-request"


class NotInstalled(Fault):
    """The plugin `slug` is unknown, or was left out as broken."""

    def __init__(self, message: str, slug: str) -> None:
        super().__init__(message)
        self.slug = slug


class IllegalPlay(Fault):
    code = "illegal-play"


class IllegalChoice(Fault):
    code = "illegal-choice"


class IllegalResignation(Fault):
    code = "illegal-resignation"


class ChoiceNeeded(Fault):
    code = "choice-needed"


class GameOver(Fault):
    code = "game-over"


class NotYourTurn(Fault):
    code = "not-your-turn"


class WrongPhase(Fault):
    code = "wrong-phase"
