"""The judges that this server has."""

from bots import judges
from bots.learning.judge import Judge
from variants.plugin import Variant


def judge_for(variant: Variant) -> Judge | None:
    return judges.find(variant)
