import json
from dataclasses import replace
from itertools import product

import pytest

from lounge.games.ace_war import CARDS, AceWar, State
from lounge.games.game import Move
from tests.lounge.playing import loaded, make, seeded, states
from variants.faults import Fault

GAME, ELVIS, QUEEN = AceWar(), AceWar({"elvis": True}), AceWar({"queen": True})


def table(pennies, deck, **more):
    return State(pennies, tuple(range(len(pennies))), 0, tuple(deck.split()), **more)


def attack(pennies, card, game=GAME):
    return make(game, make(game, table(pennies, f"{card} 2C"), "draw"), "attack", victim=1)


def test_each_ace_has_eleven_pennies_and_the_deck_is_the_rest_with_two_jokers():
    state = GAME.start(4, seeded(1))
    assert (state.pennies, GAME.view(state, 0)["aces"]) == ((11,) * 4, ["AS", "AH", "AD", "AC"])
    assert len(set(state.deck)) == 50
    assert sorted(card[0] for card in state.deck if card[0] in "A*") == ["*", "*"]


def test_a_table_may_start_with_up_to_fifty_pennies():
    assert AceWar({"pennies": 50}).start(2, loaded()).pennies == (50, 50)
    with pytest.raises(Fault, match="from 1 to 50"):
        AceWar({"pennies": 51})


def test_the_first_player_is_drawn_by_lot():
    assert {GAME.start(3, seeded(seed)).turn for seed in range(20)} == {0, 1, 2}


@pytest.mark.parametrize(
    ("card", "taken"), [("2H", 2), ("9S", 9), ("TD", 10), ("JC", 1), ("QC", 1), ("KC", 1), ("*R", 1)]
)
def test_an_attack_takes_the_number_of_the_card(card, taken):
    state = attack((11, 11, 11), card)
    assert (state.pennies, state.turn) == ((11 + taken, 11 - taken, 11), 1)
    assert GAME.view(state, None)["play"]["gains"] == [taken, -taken, 0]


def test_nobody_attacks_themselves_or_a_player_who_is_out():
    state = make(GAME, table((5, 0, 0, 5), "5H 2C").without(1), "draw")
    assert GAME.moves(state, 0) == [Move("attack", {"victim": 2}), Move("attack", {"victim": 3})]


def test_a_player_who_pays_their_last_penny_is_still_in():
    state = attack((11, 7), "7H")
    assert (state.pennies, GAME.moves(state, 1)) == ((18, 0), [Move("draw")])


@pytest.mark.parametrize("die", "246")
def test_a_victim_who_is_short_is_spared_by_an_even_roll(die):
    state = make(GAME, attack((11, 6, 11), "7H"), "roll", loaded(die), seat=1)
    assert (state.pennies, state.still_in, state.turn) == ((11, 6, 11), (0, 1, 2), 1)


@pytest.mark.parametrize("die", "135")
def test_an_odd_roll_puts_the_victim_out_and_the_attacker_takes_their_pennies(die):
    state = make(GAME, attack((11, 6, 11), "7H"), "roll", loaded(die))
    assert (GAME.sheet(state), state.turn) == ([("Pennies", [17, "out", 11])], 2)


def test_the_last_one_in_wins_even_with_no_pennies():
    state = make(GAME, attack((0, 0), "KH"), "roll", loaded("1"))
    assert (GAME.turn(state), GAME.winners(state)) == (None, (0,))


@pytest.mark.parametrize(
    ("start", "before", "die", "after"),
    [
        (11, (20, 2), "6", (11, 11)),
        (15, (20, 2), "6", (7, 15)),
        (11, (3, 2), "6", (0, 5)),
        (3, (1, 5), "6", (1, 5)),
        (11, (20, 2), "4", (20, 2)),
    ],
)
def test_elvis_tops_up_on_a_six_as_far_as_the_attacker_can(start, before, die, after):
    game = AceWar({"elvis": True, "pennies": start})
    state = make(game, attack(before, "7H", game), "roll", loaded(die))
    assert (state.pennies, game.moves(state, 1)) == (after, [Move("draw")])


@pytest.mark.parametrize(
    ("game", "die", "hotel"), [(ELVIS, "5", True), (ELVIS, "3", False), (GAME, "5", False)]
)
def test_with_elvis_a_five_goes_out_to_heartbreak_hotel(game, die, hotel):
    state = make(game, attack((11, 2), "7H", game), "roll", dealer := loaded(die))
    assert (state.still_in, "Heartbreak Hotel" in dealer.news[0].text) == ((0,), hotel)


def test_a_joker_may_lose_the_turn():
    game = AceWar({"joker": "lose-turn"})
    state = make(game, table((11, 11), "*B 2C"), "draw")
    assert (state.pennies, game.moves(state, 1)) == ((11, 11), [Move("draw")])


def test_a_joker_may_kill_its_drawer_who_takes_their_pennies_along():
    game = AceWar({"joker": "death"})
    state = make(game, table((30, 2, 1), "*B *R 2C"), "draw")
    assert (state.pennies, state.still_in, state.turn) == ((0, 2, 1), (1, 2), 1)
    state = make(game, state, "draw")
    assert (game.turn(state), game.winners(state)) == (None, (2,))


def test_a_queen_collects_what_each_can_pay_of_two_pennies_and_then_attacks_for_one():
    state = make(QUEEN, table((5, 5, 1, 0), "QH 2C"), "draw")
    assert (state.pennies, state.turn) == ((8, 3, 0, 0), 0)
    assert make(QUEEN, state, "attack", victim=1).pennies == (9, 2, 0, 0)
    assert QUEEN.moves(make(QUEEN, state, "attack", victim=2), 2) == [Move("roll")]


def test_an_empty_deck_is_shuffled_again():
    state = make(GAME, make(GAME, table((11, 11), "3H"), "draw"), "attack", seeded(1), victim=1)
    assert sorted(state.deck) == sorted(CARDS)
    assert state.deck != CARDS
    assert GAME.sheet(state)[0] == ("Deck 1", (14, 8))


@pytest.mark.parametrize(("third", "winners"), [(13, (0,)), (14, (0, 2)), (15, (2,))])
def test_at_the_fourth_empty_deck_the_most_pennies_wins_and_equals_share(third, winners):
    state = table((11, 11, third), "3H", after_each_deck=((11, 11, 11),) * 3)
    state = make(GAME, make(GAME, state, "draw"), "attack", victim=1)
    assert (GAME.turn(state), GAME.winners(state)) == (None, winners)


@pytest.mark.parametrize(("card", "victim"), [("7H", 1), ("2H", 2)])
def test_the_bot_tries_for_a_knockout_or_else_robs_the_richest(card, victim):
    state = make(GAME, table((11, 4, 20, 9), f"{card} 2C"), "draw")
    assert GAME.bot(GAME.view(state, 0), 0, GAME.moves(state, 0)) == Move("attack", {"victim": victim})


@pytest.mark.parametrize("pennies", [1, 11, 50])
@pytest.mark.parametrize("size", GAME.sizes)
def test_games_end_conserve_cards_and_pennies_and_keep_the_deck_secret(size, pennies):
    ways = product([False, True], [None, "lose-turn", "death"], [False, True], [0, 0.7])
    for seed, (elvis, joker, queen, wild) in enumerate(ways):
        game = AceWar({"pennies": pennies, "elvis": elvis, "joker": joker, "queen": queen})
        drawn, left = [], len(CARDS)
        for state in states(game, size, seed, wild=wild):
            if len(state.deck) != left:
                drawn = [*drawn, state.play.card] if len(state.deck) < left else []
                left = len(state.deck)
            assert sorted([*drawn, *state.deck]) == sorted(CARDS)
            assert sum(state.pennies) + state.buried == size * pennies
            assert min(state.pennies) >= 0
            other, seat = replace(state, deck=state.deck[::-1]), state.turn
            view = game.view(state, seat)
            assert (view, game.moves(state, seat)) == (game.view(other, seat), game.moves(other, seat))
        assert json.loads(json.dumps(view)) == view
