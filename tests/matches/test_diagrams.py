import pytest

from matches import diagrams
from variants import registry
from variants.board import OFF

WINNERS = {"no-hit": [1], "bear-no-hit": [1], "craps": [0], "flatline": [0]}


@pytest.mark.parametrize("slug", registry.installed())
def test_each_variant_has_legal_diagrams_that_end_as_their_captions_say(slug):
    variant = registry.load(slug)
    winners = [diagrams.played(variant, diagram)["winner"] for diagram in variant.diagrams]
    assert winners
    assert winners == WINNERS.get(slug, [None] * len(winners))
    assert not any(side[OFF] for diagram in variant.diagrams for side in diagram.position(variant.start))
