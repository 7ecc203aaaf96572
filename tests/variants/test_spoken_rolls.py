import pytest
from hypothesis import given
from hypothesis import strategies as st

from variants.house.spoken_rolls import Ambiguous, in_notation
from variants.parts.rolls import Rolls

WORDS = [*map(str, range(2, 13)), "doubles", *(f"{a}-{b}" for a in range(1, 7) for b in range(1, 7))]


@pytest.mark.parametrize(
    ("name", "ways"),
    [
        ("6-6", ["double 6", "Double sixes", "double 6's", "6,6", "6 6", "66", "boxcars", "a pair of sixes"]),
        ("6-5", ["6 and 5", "a six and a five", "5-6", "65", "6 – 5", "6/5", "6&5"]),
        ("2-1", ["2,1", "ace-deuce", "1 2"]),
        ("7 or 11", ["7, 11", "7 and 11", "7,11", "sevens or elevens", "a total of 7 or 11"]),
        ("6 or 5", ["6 or 5", "totals of 6 and 5"]),
        ("4, 5 or 6", ["4, 5 and 6", "4,5,6", "4, 5, or 6"]),
        ("6-6 or 1-1", ["double 6 or double 1", "boxcars, snake eyes", "double six and double one"]),
        ("6-6 or 6-5", ["double 6, 6 and 5", "6,6 or 6 and 5"]),
        ("7 or 6-5", ["total of 7 or 6 and 5"]),
        ("6-1, 6-2, 6-3, 6-4, 6-5 or 6-6", ["any 6", "any six"]),
        ("a double or 7", ["doubles, 7", "any double or a 7"]),
    ],
)
def test_rolls_are_read_as_players_say_them(name, ways):
    assert {way: Rolls.read(in_notation(way)).name for way in ways} == dict.fromkeys(ways, name)


@pytest.mark.parametrize(
    "text",
    ["6,5", "6, 5", "6 5", "4,3 or doubles", "6,6,5,5", "double 5 or 6", "double 7", "a 6", "3 and 4 and 5"],
)
def test_what_could_be_a_roll_or_two_totals_is_asked_about(text):
    with pytest.raises(Ambiguous, match="Write"):
        in_notation(text)


@given(st.lists(st.sampled_from(WORDS), min_size=1, max_size=6))
def test_a_stored_name_always_means_what_it_did(words):
    stored = Rolls.read(", ".join(words))
    assert Rolls.read(in_notation(stored.name)) == stored
