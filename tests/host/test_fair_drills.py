import pytest

from minesweeper.generator.seeds import seed_from
from minesweeper.learn.drills import drill_named
from minesweeper.support.jobs import finish
from tests.support.fairness import check_drill


@pytest.mark.slow
@pytest.mark.parametrize("batch", range(3))
def test_a_thousand_drills_are_fair(batch):
    for number in range(1000):
        check_drill(finish(drill_named(seed_from(f"fair {batch} {number}"))))
