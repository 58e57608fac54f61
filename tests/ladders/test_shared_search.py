"""The search that the rows of a batch share."""

import random
from itertools import product

import pytest
from lexicons import lexicon_of

from ladder_cli import Limits
from ladder_cli.ladders.game import Ladder
from ladder_cli.ladders.shared_search import SharedSearch
from ladder_cli.search.budget import Budget
from ladder_cli.search.engine import solve_game

POOL = list(map("".join, product("abcd", repeat=4)))


@pytest.fixture(autouse=True, params=[3, 40], ids=["crowds", "links"], scope="module")
def smallest_crowd(request):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("ladder_cli.words.graph._SMALLEST_CROWD", request.param)
        yield


@pytest.mark.parametrize("ranked", [False, True])
@pytest.mark.parametrize("allow", [(), ("add-drop", "anagram")])
@pytest.mark.parametrize("limits", [Limits(), Limits(max_moves=3)])
def test_shared_search_changes_no_answer(ranked, allow, limits):
    rng = random.Random(5)
    words = rng.sample(POOL, 70) + [word[1:] for word in rng.sample(POOL, 5)]
    options = {"allow": allow, "familiar": words[::2] if ranked else None}
    shared = lexicon_of(words, **options)
    alone = lexicon_of(words, **options)
    pairs = [(rng.choice(words + POOL[:9]), rng.choice(words + POOL[:9])) for _ in range(400)]
    batch = [Ladder(*pair, shared) for pair in pairs]
    shortcuts = SharedSearch(shared).shortcuts(batch, Budget())
    assert len(shortcuts) > 200
    for pair, ladder in zip(pairs, batch, strict=True):
        quick = solve_game(ladder, strategy=shortcuts.get(ladder, "auto"), limits=limits)
        slow = solve_game(Ladder(*pair, alone), limits=limits)
        assert (quick.status, quick.path) == (slow.status, slow.path)
