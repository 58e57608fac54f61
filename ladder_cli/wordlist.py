"""`WordList`: a list under a game's rules, and everything that the ladder commands do with one."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import date
from itertools import chain
from typing import TYPE_CHECKING, Any

from ladder_cli.inputs.source import File, Overrides, Source, source_of
from ladder_cli.ladders.game import Ladder, spelled
from ladder_cli.messages import InputError, Notes, as_list, plural
from ladder_cli.search.budget import DEFAULT_LIMITS, Budget, GaveUp, Limits
from ladder_cli.search.engine import solve_game
from ladder_cli.search.result import Result
from ladder_cli.words.bundled import DEFAULT, bundled, is_bundled
from ladder_cli.words.lexicon import Lexicon
from ladder_cli.words.rules import Rules
from ladder_cli.words.spelling import USUAL
from ladder_cli.words.vocabulary import Vocabulary, respelled, union

if TYPE_CHECKING:
    from ladder_cli.inputs.rows import puzzle_file
    from ladder_cli.ladders import analyze as graphs
    from ladder_cli.ladders import check as judging
    from ladder_cli.ladders import worksheet as exercises
    from ladder_cli.ladders.count import count as counting
    from ladder_cli.ladders.fill import game as filling
    from ladder_cli.ladders.generate import run
    from ladder_cli.puzzles import batch

Words = File | Iterable[str] | tuple[Source, ...]
"""A bundled list's name, the path of a file, or the words themselves."""

_FILES = (str, os.PathLike, Source)
_MOST_WARNINGS = 20


class WordList:
    """The union of some lists, read once. Each call builds on the last; threads may share it."""

    def __init__(
        self,
        *sources: Words,
        column: str | int | Iterable[str | int] = (),
        layout: str | None = None,
        encoding: str | None = None,
        no_names: bool = False,
        affixes: bool = False,
        alphabet: str | None = None,
        familiar: Words | None = None,
        avoid: Iterable[str] = (),
        allow: Iterable[str] = (),
        notes: Notes | None = None,
    ) -> None:
        """Without sources, the list is the bundled `english`."""
        self._notes, self._affixes = notes or Notes(), affixes
        self._spelling = USUAL
        if alphabet is not None:
            from ladder_cli.words.alphabet import spelling_of

            self._spelling = spelling_of(alphabet)
        names = ",".join(map(str, as_list(column)))
        columns = tuple(map(str.strip, names.split(","))) if names else ()
        self._overrides = Overrides(layout, columns, encoding, no_names).checked()
        if self._overrides.are_given and not any(map(_is_file, sources)):
            why = "`layout`, `column` and `encoding` say how to read a file"
            raise InputError(f"{why}, and this list is bundled or in memory. Drop them.")
        parts = [self._load(source, self._overrides) for source in sources]
        files = (source_of(each) for each in sources if isinstance(each, _FILES))
        if affixes and not any(map(Source.affix_file, files)):
            raise InputError("`affixes` needs a hunspell .dic with its .aff beside it. Give one.")
        listed = union(parts) if parts else respelled(bundled(DEFAULT), self._spelling)
        rules = Rules.allowing(as_list(allow))
        self.lexicon = Lexicon(listed, self._other(familiar), as_list(avoid), rules)

    def __contains__(self, word: object) -> bool:
        is_word = isinstance(word, str) and self.lexicon.is_word(word)
        return is_word and self.lexicon.allows(self.lexicon.parse(str(word)))

    def __iter__(self) -> Iterator[str]:
        return iter(self.match())

    def __len__(self) -> int:
        listed, avoided = self.lexicon.listed, self.lexicon.avoided
        size = sum(len(listed.words(length)) for length in listed.lengths())
        return size - sum(word in listed for word in avoided)

    def match(self, pattern: str = "*", *, letters: int | None = None) -> list[str]:
        """Return, sorted, the words that fit a pattern, in which ? is one letter and * any run."""
        from ladder_cli.ladders import listing

        return listing.Selection(self.lexicon, pattern, letters).everywhere()

    def neighbours(self, word: str) -> list[str]:
        """Return, sorted, the words one move from a word, which need not be listed."""
        word = self.lexicon.parse(word)
        near = self.lexicon.finder(len(word)).neighbours(Budget(), word)
        return sorted(map(self.lexicon.spell, near))

    def rings(self, word: str, pattern: str, size: int | None, limits: Limits) -> list[list[str]]:
        """Return the matching words that are 0, 1, 2, ... moves from a word."""
        from ladder_cli.ladders import listing

        return listing.Selection(self.lexicon, pattern, size).around(word, self._budget(limits))

    def solve(
        self,
        start: str,
        target: str,
        *,
        minimise: str = "moves",
        neighbours: str = "auto",
        strategy: str = "auto",
        limits: Limits = DEFAULT_LIMITS,
        all_paths: bool = False,
        trace: bool = False,
        explain: bool = False,
    ) -> Result[str]:
        """Turn one word into another."""
        lexicon = self.lexicon.using("buckets" if explain and neighbours == "auto" else neighbours)
        game, progress = Ladder.typed(start, target, lexicon, minimise), self._notes.progress
        result = solve_game(game, strategy, limits, all_paths, trace, progress, explain)
        if result.reason_code == "no_path":
            with suppress(GaveUp):  # the "no" is proved all the same
                result.island, text = game.island(self._budget(limits))
                result.reason = f"{result.reason} {text}"
        return spelled(result)

    def fill(
        self,
        rungs: str | Iterable[str],
        *,
        moves: int | None = None,
        all_paths: bool = False,
        limits: Limits = DEFAULT_LIMITS,
    ) -> filling.Filled:
        """Find a ladder that fits a template. Its `paths()` are lazy, so `all_paths` is free."""
        from ladder_cli.ladders.fill import game as filling
        from ladder_cli.ladders.fill import template

        game = filling.Fill(template.parse(as_list(rungs), moves, self.lexicon), self.lexicon)
        result = solve_game(game, limits=limits, progress=self._notes.progress)
        return filling.Filled(result, game)

    def solve_many(
        self,
        puzzles: puzzle_file.Puzzles,
        *,
        strict: bool = False,
        baseline: Words | None = None,
        minimise: str = "moves",
        neighbours: str = "auto",
        strategy: str = "auto",
        limits: Limits = DEFAULT_LIMITS,
    ) -> Iterator[batch.Solved]:
        """Solve puzzles as they come, and blame any failure on changes since the `baseline`."""
        from ladder_cli.ladders import batch as ladders

        job = ladders.LadderBatch(self.lexicon.using(neighbours), self._own, minimise, strict)
        job.baseline = None if baseline is None else self.lexicon.on(self._older(baseline))
        warnings = iter(range(0 if strict else _MOST_WARNINGS))
        chunks = self._chunks(puzzles, "pars")
        from ladder_cli.inputs.rows import puzzle_file

        for solved in job.solve(chunks, strategy, limits, self._notes.progress):
            if solved.why_stale and next(warnings, None) is not None:
                place = puzzle_file.place_of(puzzles, solved.row)
                self._notes.warn(f"{place}: {solved.why_stale[0]} `strict` fails such rows.")
            yield solved if self._spelling.is_usual else spelled(solved)

    def count(
        self,
        start: str,
        target: str,
        *,
        shortest: bool = False,
        by_moves: bool = False,
        strategy: str = "auto",
        limits: Limits = DEFAULT_LIMITS,
    ) -> counting.Count:
        """Count the ladders that repeat no word; `limits.max_moves` bounds their length."""
        game = Ladder.typed(start, target, self.lexicon)
        from ladder_cli.ladders.count import count as counting

        return counting.count(game, strategy, limits, shortest, by_moves, self._notes.progress)

    def check(self, ladder: str | Sequence[str], **demands: Any) -> judging.Verdict:
        """Judge a ladder, as words or as someone pasted it. It takes `check_many`'s keywords."""
        from ladder_cli.inputs import cells

        rungs = cells.pasted_words(" ".join(as_list(ladder)))
        verdict = next(self.check_many([rungs], **demands))
        if verdict.row.fault:
            raise InputError(verdict.row.fault)
        return verdict

    def check_many(
        self,
        answers: puzzle_file.Puzzles,
        *,
        optimal: bool = False,
        from_: str | None = None,
        to: str | None = None,
        add_ends: bool = False,
        limits: Limits = DEFAULT_LIMITS,
    ) -> Iterator[judging.Verdict]:
        """Judge each row's path as it comes. With `optimal`, a detour is not ok."""
        from ladder_cli.ladders import check as judging

        judge = judging.Judge(self.lexicon, self._own, (from_, to), optimal, add_ends)
        chunks = self._chunks(answers, "answers")
        return map(judge.verdict, judge.solve(chunks, "auto", limits, self._notes.progress))

    def generate(
        self,
        *,
        moves: int | str | Sequence[int] | None = None,
        letters: int | None = None,
        count: int | None = None,
        first_date: date | str | None = None,
        seed: int | None = None,
        unique: bool = False,
        detours: int | None = None,
        varied: bool = False,
        ends: Words | None = None,
        to: str | None = None,
        never: Words | None = None,
        exclude: File | puzzle_file.Puzzles | None = None,
        keep: File | puzzle_file.Puzzles | None = None,
        fields: puzzle_file.Named = "",
        limits: Limits = DEFAULT_LIMITS,
    ) -> run.Run:
        """Make puzzles of exact pars, lazily. If it falls short, the run's `reason` says why."""
        lexicon = self.lexicon.as_given()  # a list and a seed give the same in every release
        target = None if to is None else lexicon.parse(to)
        if keep is not None and (moves, letters, count, first_date) != (None,) * 4:
            raise InputError("Drop `letters`, `moves`, `count` and `first_date`: `keep` has them.")
        if keep is None and (moves is None or not (letters or target)):
            raise InputError("Give `moves` with `letters` or `to`, or a file to `keep`.")
        if target and letters not in (None, len(target)):
            raise InputError(f"{to} has {plural(len(target), 'letter')}. Drop `letters`.")
        if detours is not None and any(lexicon.rules):
            raise InputError("`detours` counts changes of one letter. Drop it, or drop `allow`.")
        past = {frozenset(ends) for _, *ends in self._rows_in(exclude, fields, to)}
        from ladder_cli.ladders.generate import candidates

        asked = candidates.Demands(letters or len(target or ""), unique, target=target, past=past)
        asked = asked._replace(never=self._other(never), ends=self._other(ends), detours=detours)
        from ladder_cli.ladders.generate import run

        made = run.Run(lexicon, seed, varied, self._budget(limits), self._notes)
        if moves is not None:
            made.fill(run.slots_for(moves, 1 if count is None else count, first_date), asked)
            return made
        rows = [row._replace(words=None) for row, _, _ in self._rows_in(keep, fields, to)]
        from ladder_cli.ladders import batch as ladders

        job = ladders.LadderBatch(lexicon, self._own, "moves", strict=True)
        from ladder_cli.ladders.generate import mending

        mending.mend(made, list(job.solve([rows], "auto", limits, self._notes.progress)), asked)
        return made

    def worksheet(
        self, puzzles: puzzle_file.Puzzles, clues_from: Iterable[File], limits: Limits
    ) -> list[list[exercises.Rung]]:
        """Return each puzzle's rungs with their clues."""
        known: dict[str, str] = {}
        from ladder_cli.inputs.lists import clues

        for file in map(source_of, clues_from):
            known = clues.read_clues(file, self._notes, self.lexicon.listed) | known
        sheet = []
        from ladder_cli.inputs.rows import puzzle_file
        from ladder_cli.ladders import worksheet as exercises

        for row, _, _ in self._sound(puzzles):
            place = puzzle_file.place_of(puzzles, row)
            try:
                own = self.lexicon if row.words is None else self._own(row.words)
                path = exercises.answer_to(row, own, limits, self._notes, place)
            except InputError as error:
                raise InputError(f"{place}: {error}") from None
            sheet.append(exercises.rungs_of(path, known, self.lexicon))
        return sheet

    def analyze(self, letters: int, *, limits: Limits = DEFAULT_LIMITS) -> graphs.Analysis:
        """Describe the graph that the words of one length make."""
        from ladder_cli.ladders import analyze as graphs

        return graphs.analyze_length(self.lexicon, letters, self._budget(limits))

    def around(self, word: str, *, limits: Limits = DEFAULT_LIMITS) -> graphs.Surroundings:
        """Describe what lies around a word, which need not be listed."""
        from ladder_cli.ladders import analyze as graphs

        return graphs.surroundings(self.lexicon, self.lexicon.parse(word), self._budget(limits))

    def _budget(self, limits: Limits) -> Budget:
        return Budget(limits, self._notes.progress)

    def _load(self, given: Words, overrides: Overrides | None) -> Vocabulary:
        if isinstance(given, _FILES):
            if is_bundled((source := source_of(given)).path):
                return respelled(bundled(source.name), self._spelling)
            from ladder_cli.inputs.lists import words

            return words.load(source, self._notes, overrides, self._spelling, self._affixes)
        items: list[str | Source] = list(given)
        if items and isinstance(items[0], Source):  # a command's option, given several times
            return union([self._load(each, overrides) for each in items])
        names = not (overrides and overrides.no_names)
        from ladder_cli.words import textlist

        return textlist.list_of(map(str, items), "the words given", names, self._spelling)

    def _other(self, given: Words | None) -> Vocabulary | None:
        """Return a list that the overrides are not for, if one is given."""
        return None if given is None else self._load(given, None)

    def _older(self, given: Words) -> Vocabulary:
        """Return an older version of the list. It probably has the same form, but need not."""
        if self._overrides.are_given and _is_file(given) and getattr(given, "path", True):
            with suppress(InputError):
                return self._load(given, self._overrides)
        return self._load(given, Overrides(no_names=self._overrides.no_names))

    def _own(self, listed: list[str]) -> Lexicon:
        """Return the lexicon of a puzzle that brings its own words."""
        names = not self._overrides.no_names
        from ladder_cli.words import textlist

        return self.lexicon.on(textlist.list_of(listed, "the puzzle's own", names, self._spelling))

    def _chunks(self, puzzles: puzzle_file.Puzzles, wanted: str) -> Iterator[list[batch.Row]]:
        from ladder_cli.inputs.rows import puzzle_file

        return puzzle_file.chunks_of(puzzles, (self.lexicon.is_word, self.lexicon.is_move), wanted)

    def _rows_in(
        self, given: File | puzzle_file.Puzzles | None, fields: puzzle_file.Named, to: str | None
    ) -> Iterator[tuple[batch.Row, str, str]]:
        """Return the puzzles in a file, in a command's several files, or as they are given."""
        files = as_list(() if given is None else given)
        if all(isinstance(each, _FILES) for each in files):
            from ladder_cli.inputs.rows import puzzle_file

            opened = (puzzle_file.PuzzleFile(x, fields, (None, to), self._notes) for x in files)
            return chain.from_iterable(map(self._sound, opened))
        return self._sound(files)

    def _sound(self, puzzles: puzzle_file.Puzzles) -> Iterator[tuple[batch.Row, str, str]]:
        """Yield each row with its ends, for a job that a malformed one spoils."""
        from ladder_cli.inputs.rows import puzzle_file

        for row in chain.from_iterable(self._chunks(puzzles, "ends")):
            try:
                if row.fault:
                    raise InputError(row.fault)
                yield row, self.lexicon.parse(row.start), self.lexicon.parse(row.target)
            except InputError as error:
                raise InputError(f"{puzzle_file.place_of(puzzles, row)}: {error}") from None


def _is_file(given: Words) -> bool:
    return isinstance(given, _FILES) and not is_bundled(source_of(given).path)
