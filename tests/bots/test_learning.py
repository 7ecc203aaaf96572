import io
import pickle
from dataclasses import replace
from importlib import resources
from itertools import islice
from pathlib import Path
from random import Random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bots.learning import course, files, inputs, outlook
from bots.learning.judge import Judge
from bots.learning.network import Network
from bots.learning.training import ROUND, Pupil, after_round
from bots.levels import Level
from bots.measuring import duel
from bots.thinking import judges
from bots.thinking.mind import Mind
from tests.variants.boards import board, game, positions
from variants import registry
from variants.board import BAR, START

CRAPS = registry.load("craps")


def trained(variant, games, pupil=None, seed=1):
    saved = []
    *_, last = course.train(variant, pupil or Pupil.new(variant, seed), games, saved.append)
    return last, saved[-1]


def before_roll(judge, at):
    return judge.outlooks(inputs.sides([at.board]), [(at.mover, at.state)])[0]


def test_the_gradient_is_the_slope_of_the_error():
    random = np.random.default_rng(1)
    network = Network(5, Network.random(5, random).weights.astype(float))
    shown, targets = random.random((7, 5)), random.dirichlet(np.ones(outlook.ENDINGS), 7)
    way = random.normal(size=len(network.weights))

    def error(step):
        return -(targets * np.log(replace(network, weights=network.weights + step * way)(shown))).sum() / 7

    slope = (error(1e-7) - error(-1e-7)) / 2e-7
    assert network.gradient(shown, targets) @ way == pytest.approx(slope, rel=1e-3)


def test_a_seed_gives_the_same_weights_whether_or_not_training_was_stopped():
    whole, _ = trained(CRAPS, 3 * ROUND)
    _, saved = trained(CRAPS, ROUND)
    resumed, _ = trained(CRAPS, 3 * ROUND, course.resumed(CRAPS, saved))
    other, _ = trained(CRAPS, 3 * ROUND, seed=2)
    assert np.array_equal(whole.network.weights, resumed.network.weights)
    assert not np.array_equal(whole.network.weights, other.network.weights)


def test_it_learns_a_game_that_it_was_told_nothing_of():
    rules = {"name": "Four", "start": {"24": 1, "20": 1, "16": 1, "12": 1}, "row": {"length": 4}}
    variant = registry.load("house-four", rules)

    def wins(pupil):
        minds = [
            Mind(level, Judge(variant, pupil.network), Random(1)) for level in (Level.CLUB, Level.CAREFUL)
        ]
        return list(islice(duel.winners(variant, minds, 1), 200)).count(0)

    start = Pupil.new(variant, 1)
    assert wins(trained(variant, 400, start)[0]) > max(wins(start) + 20, 120)


def test_a_game_that_is_over_at_its_opening_roll_teaches_nothing_and_breaks_nothing():
    rolls = [{"rolls": "3, 4, 5, 6, 7, 8, 9, 10, 11", "effect": "wins-game"}]
    variant = registry.load("house-toss", {"name": "Toss", "rolls": rolls})
    assert after_round(Pupil.new(variant, 1), variant).games == ROUND


def test_the_variants_state_is_an_input_and_so_is_whose_it_is():
    willie = game("boxcar-willie")
    judge = judges.find(willie.variant)

    def chance(mover, state):
        return outlook.winning(before_roll(judge, replace(willie, mover=mover, state=state)))

    assert min(chance(0, (2, 0)), chance(1, (0, 2))) > 0.65
    assert max(chance(0, (0, 2)), chance(1, (2, 0))) < 0.4


@given(positions(), st.lists(st.integers(-(10**9), 10**9), max_size=3).map(tuple))
def test_any_position_and_state_gives_modest_inputs(position, state):
    shown = inputs.encode(inputs.sides([position]), [(1, state)])
    assert shown.shape == (1, inputs.size(state))
    assert np.abs(shown).max() < 11


@pytest.mark.parametrize(
    ("slug", "theirs", "possible"),
    [
        ("regular", {BAR: 1, 6: 14}, 3),
        ("regular", {18: 1, 6: 14}, 2),
        ("regular", {BAR: 1, 6: 13}, 1),
        ("no-hit", {BAR: 1, 6: 14}, 1),
    ],
)
def test_a_win_that_can_no_longer_happen_has_no_chance(slug, theirs, possible):
    at = game(slug, board({3: 2, 2: 2}, theirs))
    judge = Judge(at.variant, Network.blank(inputs.size(())))
    assert [chance > 0 for chance in before_roll(judge, at)[:3]] == [
        points <= possible for points in (1, 2, 3)
    ]
    assert before_roll(judge, at).sum() == pytest.approx(1)


class TestFiles:
    @staticmethod
    def changed(**arrays):
        file = io.BytesIO()
        np.savez(
            file,
            **{**np.load(io.BytesIO(files.write(CRAPS, Pupil.new(CRAPS, 1), resumable=False))), **arrays},
        )
        return file.getvalue()

    def test_a_pickle_is_never_opened(self, tmp_path):
        class Marker:
            def __reduce__(self):
                return Path.touch, (tmp_path / "opened",)

        for data in (pickle.dumps(Marker()), self.changed(weights=np.array([Marker()]))):
            with pytest.raises(files.BadWeights, match="damaged"):
                files.read(data)
        assert not (tmp_path / "opened").exists()

    def test_damage_is_named(self):
        sound = self.changed()
        size = len(files.read(sound)[1].weights)
        for data, cause in [
            (b"", "damaged"),
            (sound[:-100], "damaged"),
            (self.changed(weights=np.zeros(3)), "damaged"),
            (self.changed(label="[]"), "damaged"),
            (self.changed(label='{"format": 2}'), "another kind of network"),
            (self.changed(weights=np.full(size, np.nan)), "not numbers"),
        ]:
            with pytest.raises(files.BadWeights, match=cause):
                files.read(data)

    def test_training_resumes_only_for_the_same_rules(self):
        _, saved = trained(CRAPS, ROUND)
        with pytest.raises(files.BadWeights, match="trained for craps"):
            course.resumed(registry.load("regular"), saved)
        with pytest.raises(files.BadWeights, match="other options"):
            course.resumed(registry.load("craps", {"opening_roll_counts": False}), saved)

    def test_a_house_variants_name_is_no_part_of_its_rules(self):
        def fingerprint(slug, **definition):
            return files.fingerprint(registry.load(slug, definition))

        assert fingerprint("house-a", name="A") == fingerprint("house-b", name="B", default_length=3)
        assert fingerprint("house-a", name="A") != fingerprint("house-a", name="A", hitting_loses=1)


class TestShipped:
    def test_every_built_in_has_its_own_network_and_all_are_small(self):
        shipped = list((resources.files("bots") / "weights").glob("*.npz"))
        labels = {files.read(file.read_bytes())[0].fingerprint for file in shipped}
        assert {files.fingerprint(registry.load(slug)) for slug in registry.installed()} <= labels
        assert sum(file.stat().st_size for file in shipped) < 5_000_000

    def test_other_options_get_the_nearest_network(self):
        def network(slug, **options):
            return judges.find(registry.load(slug, options)).network

        assert network("craps", opening_roll_counts=False) is network("craps")
        assert network("flatline", min_checkers=2) is not network("flatline")
        assert judges.find(registry.load("house-new", {"name": "New"})) is None

    def test_another_menu_is_judged_by_the_networks_of_its_games(self):
        fish = game("go-fish", menu=["craps", "no-hit"])
        under_craps = replace(fish, state=fish.variant.choose(fish.state, "craps"))
        found, own = (
            before_roll(judges.find(each.variant), each) for each in (under_craps, game("craps", START))
        )
        assert outlook.winning(found) == pytest.approx(outlook.winning(own))
        assert found[3] == 0 < own[3]
