import pytest


@pytest.mark.parametrize(
    ("args", "status", "out"),
    [
        ("words", 0, "at cat coat cot dog"),
        ("words C?T", 0, "cat cot"),
        ("words *at --letters 4", 0, "coat"),
        ("words *t --avoid cat", 0, "at coat cot"),
        ("words x*", 1, ""),
        ("words [a-z]at", 2, ""),
        ("words --allow anagram", 2, ""),
        ("words --from cot -f csv", 0, "word,moves cot,0 cat,1"),
        ("words --from cut -f csv", 0, "word,moves cat,1 cot,1"),
        ("words *at --from cot --allow add-drop -f csv", 0, "word,moves cat,1 coat,1 at,2"),
    ],
)
def test_words(cli, args, status, out):
    done = cli(args, stdin="Dog\ncot\ncoat\ncat\nat\ncat\n")
    assert (done.status, done.out.splitlines()) == (status, out.split())
