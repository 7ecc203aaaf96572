"""A test for plugin authors: whether a variant keeps the promises on which matches rest."""

import json
from collections.abc import Iterator, Mapping
from random import Random

from variants import notation, position_id, registry
from variants.board import BAR, Roll
from variants.game import Game
from variants.match import MatchPlay
from variants.plays import regular_plays
from variants.plugin import Variant

MOST_TURNS = 3000


class Nonconforming(AssertionError):
    pass


def check(plugin: type[Variant], options: Mapping[str, object] | None = None, *, games: int = 30) -> None:
    """Play seeded games at random, and raise `Nonconforming` at the first broken promise."""
    if flaw := registry.flaw(plugin):
        raise Nonconforming(f"A server would leave it out: {flaw}")
    variant = plugin(options)
    _check_declarations(variant)
    for seed in range(games):
        try:
            course = list(_play(variant, Random(seed)))
            # A match is replayed from its log by this instance, and by others made from its stored options.
            for again in (variant, plugin(json.loads(json.dumps(dict(variant.options))))):
                _require(
                    list(_play(again, Random(seed))) == course,
                    "The same dice and plays gave another game. Hooks may use only their arguments.",
                )
        except Exception as error:
            raise Nonconforming(f"In the game with seed {seed}: {error}") from error


def _require(holds: object, promise: str) -> None:
    if not holds:
        raise Nonconforming(promise)


def _check_declarations(variant: Variant) -> None:
    _require(not isinstance(variant.rules, str), "`rules` is a tuple of paragraphs, not one string.")
    what = "The declarations"
    try:
        MatchPlay.new(variant)
        type(variant)(variant.options)  # Each default must be a value that its option accepts.
        what = "`start`"
        _require(position_id.decode(position_id.encode(variant.start)) == variant.start, "It is impossible.")
        _require(not (variant.start.all_off or variant.start.flipped().all_off), "It is finished.")
        for diagram in variant.diagrams:
            what = f"The diagram “{diagram.caption}”"
            game = Game.set_up(variant, diagram)
            if diagram.play is not None:
                game.read(diagram.play)
    except Exception as error:
        raise Nonconforming(f"{what} can't be used: {error}") from error


def _play(variant: Variant, random: Random) -> Iterator[object]:
    """All that can be seen of one game, turn by turn."""
    game = Game.new(variant, mover=random.randrange(2))
    for turn in range(MOST_TURNS):
        dice = random.choices(range(1, 7), k=2) if turn else random.sample(range(1, 7), 2)
        game = game.rolled(Roll(*dice), opening=not turn)
        if game.choice_due:
            _require(game.choices, "A choice is due, and `choices` offers none.")
            game = game.chosen(random.choice(game.choices))
        yield _seen(game)
        if not game.result:
            plays = game.legal.plays()
            regular = {play.board for play in regular_plays(game.board, Roll(*dice)).plays()}
            _require({play.board for play in plays} <= regular, "`narrow` may only leave out regular plays.")
            game = game.played(game.read(notation.write(random.choice(plays).steps)))
            yield _seen(game)
        if game.result:
            return
    raise Nonconforming(f"It had not ended after {MOST_TURNS} turns.")


def _seen(game: Game) -> object:
    state, shown, result = game.state, game.display, game.result
    _require(
        isinstance(state, tuple) and all(isinstance(number, int) for number in state),
        f"The state is a tuple of integers, not {state!r}.",
    )
    _require(len(state) == len(game.variant.initial_state), "The state's length must never change.")
    _require(
        all(0 <= point <= BAR for marks in shown.marks for point in marks), "`show` marks no such point."
    )
    if result:
        _require(result.winner in (0, 1), "A verdict's winner is a seat: 0 or 1.")
        _require(0 < len(result.reason) <= 50, "A verdict's reason is 1 to 50 characters.")
    return game.board, state, shown, result, game.rules.slug
