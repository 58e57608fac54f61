"""How many rows come at a time: as many as are at hand, since they share their work."""

import json
import os
from contextlib import closing

import pytest
from oracles import is_move
from running import read_until, start

from ladder_cli import read_puzzles
from ladder_cli.inputs import source
from ladder_cli.inputs.rows.shapes import Shapes
from ladder_cli.messages import InputError

pytestmark = pytest.mark.skipif(os.name != "posix", reason="selects on files and pipes")


def chunks_in(path):
    return read_puzzles(path).chunks(Shapes(str.isalpha, is_move), "pars")


def test_small_blocks_still_give_full_chunks(tmp_path, monkeypatch):
    monkeypatch.setattr(source, "BLOCK", 1000)
    file = tmp_path / "puzzles.txt"
    file.write_text("lamp fire 4\n" * 10_500)
    assert [len(chunk) for chunk in chunks_in(file)] == [10_000, 500]


def test_the_rows_of_a_last_line_come_together(tmp_path):
    row = {"start": "lamp", "target": "fire"}
    file = tmp_path / "puzzles.jsonl"
    file.write_text(f"{json.dumps(row)}\n{json.dumps([row] * 5)}\n")
    assert [len(chunk) for chunk in chunks_in(file)] == [6]


def test_long_rows_come_a_few_at_a_time(tmp_path):
    row = json.dumps({"start": "lamp", "target": "fire", "note": "x" * 10_000})
    file = tmp_path / "puzzles.jsonl"
    file.write_text(f"{row}\n" * 500)
    sizes = [len(chunk) for chunk in chunks_in(file)]
    assert sum(sizes) == 500
    assert max(sizes) < 200  # a chunk holds about 1 MiB, which is 100 of these rows


def test_a_chunk_has_all_that_a_pipe_holds_and_waits_for_no_more(monkeypatch):
    monkeypatch.setattr(source, "BLOCK", 120)  # ten rows
    reader, writer = os.pipe()
    os.write(writer, b"lamp fire 4\n" * 300)
    with closing(chunks_in(f"/dev/fd/{reader}")) as chunks:
        assert len(next(chunks)) == 300
        os.write(writer, b"cold warm 4\n")
        os.close(writer)
        assert [[row.start for row in chunk] for chunk in chunks] == [["cold"]]
    os.close(reader)


@pytest.mark.parametrize("rows", [1, 10, 25])
def test_half_a_line_in_a_pipe_holds_back_no_finished_row(monkeypatch, rows):
    monkeypatch.setattr(source, "BLOCK", 120)  # ten rows
    reader, writer = os.pipe()
    os.write(writer, b"lamp fire 4\n" * rows + b"cold")
    with closing(chunks_in(f"/dev/fd/{reader}")) as chunks:
        assert len(next(chunks)) == rows
        os.write(writer, b" warm 4\n")
        os.close(writer)
        assert [[row.target for row in chunk] for chunk in chunks] == [["warm"]]
    os.close(reader)


def test_the_rows_above_a_damaged_block_come_before_its_error(tmp_path, monkeypatch):
    monkeypatch.setattr(source, "BLOCK", 120)  # ten rows
    file = tmp_path / "puzzles.txt"
    file.write_bytes(b"lamp fire 4\n" * 50 + b"\0\0\0")
    chunks = chunks_in(file)
    assert len(next(chunks)) == 50
    with pytest.raises(InputError, match="binary data"):
        next(chunks)


def test_each_row_on_stdin_is_answered_before_the_next_is_written():
    reader, writer = os.pipe()
    with start("ladder --batch - -w demo -f moves", stdin=reader) as process:
        os.close(reader)
        with open(writer, "wb", buffering=0) as rows:
            for row, answer in [(b"lamp fire\n", b"4\n"), (b"lamp kind\n", b"6\n")]:
                rows.write(row)
                assert read_until(process.stdout.fileno(), b"\n") == answer
    assert process.returncode == 0
