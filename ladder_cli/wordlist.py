"""`WordList`: a list of words under a game's rules, and the jobs that can be done with one.

Each method calls one job in `ladders/`. It imports that job itself, since a plain query needs
none but `solve` and would otherwise wait for them all.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from itertools import chain
from typing import TYPE_CHECKING

from ladder_cli.inputs.lists.loading import FILE_TYPES, ListLoader, Words
from ladder_cli.inputs.source import File, Overrides, source_of
from ladder_cli.ladders.solve import find_ladder
from ladder_cli.messages import Notes, as_list
from ladder_cli.results.solution import Result
from ladder_cli.search.budget import DEFAULT_LIMITS, Budget, Limits
from ladder_cli.words.lexicon import Lexicon
from ladder_cli.words.rules import Rules
from ladder_cli.words.spelling import USUAL, Spelling

if TYPE_CHECKING:
    from ladder_cli.inputs.rows import puzzle_file
    from ladder_cli.results.analyses import Analysis, Surroundings
    from ladder_cli.results.count import Count
    from ladder_cli.results.filled import Filled
    from ladder_cli.results.generated import PuzzleRun
    from ladder_cli.results.rows import Row
    from ladder_cli.results.solved import Solved
    from ladder_cli.results.verdict import Verdict
    from ladder_cli.results.worksheet import Exercise


class WordList:
    """A list of words and the rules of a game, on which to solve, count, check and set ladders.

    It reads its lists once, and what one call builds serves the next. Threads may share it, and
    it can be pickled for other processes.

    Args:
        sources: The lists, of which it is the union. Each is a bundled list's name, a file's
            path, or the words themselves. With none, it is the bundled `english`.
        column: The columns or JSON keys that hold a file's words, by name or by number from 1.
        layout: Read the files as "lines", "tokens" or "table", without guessing.
        encoding: The encoding of the files, such as "koi8-r".
        no_names: Drop the entries that start with a capital.
        affixes: Read every form of the stems in a hunspell dictionary.
        alphabet: The letters to spell words in, such as "a-z,ñ,ll", or "clusters".
        familiar: The words that people know. Where there is a choice, they are preferred.
        avoid: Words that no ladder may use.
        allow: More kinds of move: "add-drop", "anagram" or "scramble".
        notes: Where remarks go, such as on how a file was read. By default they are warnings.

    >>> words = WordList(["hot", "dot", "dog"], ["lot", "log", "cog"], avoid=["dot"])
    >>> len(words), "dog" in words, "dot" in words
    (5, True, False)
    """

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
        self._notes = notes or Notes()
        overrides = Overrides(
            layout=layout, columns=_column_names(column), encoding=encoding, no_names=no_names
        )
        self._loader = ListLoader(
            spelling=_spelling_for(alphabet),
            overrides=overrides.checked(),
            affixes=affixes,
            notes=self._notes,
        )
        listed = self._loader.main_list(sources)
        rules = Rules.allowing(as_list(allow))
        familiar_words = self._loader.side_list(familiar)
        self._lexicon = Lexicon(listed, familiar_words, as_list(avoid), rules)

    def __contains__(self, word: object) -> bool:
        is_word = isinstance(word, str) and self._lexicon.is_word(word)
        return is_word and self._lexicon.allows(self._lexicon.parse(str(word)))

    def __iter__(self) -> Iterator[str]:
        return iter(self.match())

    def __len__(self) -> int:
        listed, avoided = self._lexicon.listed, self._lexicon.avoided
        size = sum(len(listed.words(length)) for length in listed.lengths())
        return size - sum(word in listed for word in avoided)

    def match(self, pattern: str = "*", *, letters: int | None = None) -> list[str]:
        """Return the words that fit a pattern, sorted.

        Args:
            pattern: Letters, in which ? is any one, [abc] is one of those, and * is any run.
            letters: The length of the words. The default is any length.

        >>> WordList(["cat", "cot", "coat", "dog"]).match("c?t")
        ['cat', 'cot']
        """
        from ladder_cli.ladders.listing import matching_words

        return matching_words(self._lexicon, pattern=pattern, letters=letters)

    def neighbours(self, word: str) -> list[str]:
        """Return the words that are one move from a word, sorted.

        Args:
            word: Any word. It need not be listed.

        >>> WordList(["cat", "cot", "dot", "dog"]).neighbours("cot")
        ['cat', 'dot']
        """
        word = self._lexicon.parse(word)
        near = self._lexicon.finder(len(word)).neighbours(Budget(), word)
        return sorted(map(self._lexicon.spell, near))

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
        """Turn one word into another. Having no ladder, or giving up, is a result too.

        Args:
            start: The first word, which need not be listed.
            target: The last word.
            minimise: What the ladder has least of: "moves", "unfamiliar" or "alphabet".
            neighbours: How the words one move away are found. It changes only the speed.
            strategy: The search to run, such as "bfs". "auto" picks the fastest.
            limits: When to give up.
            all_paths: Find every shortest ladder, for the result's `paths()`.
            trace: Keep each layer of the search, as the result's `trace`.
            explain: Keep each word that the search took from its queue, as `expansions`.

        >>> WordList(["hot", "dot", "dog", "cog"]).solve("hit", "cog").path
        ['hit', 'hot', 'dot', 'dog', 'cog']
        """
        return find_ladder(
            self._lexicon,
            start,
            target,
            minimise=minimise,
            neighbours=neighbours,
            strategy=strategy,
            limits=limits,
            all_paths=all_paths,
            trace=trace,
            explain=explain,
            progress=self._notes.progress,
        )

    def fill(
        self,
        rungs: str | Iterable[str],
        *,
        moves: int | None = None,
        all_paths: bool = False,
        limits: Limits = DEFAULT_LIMITS,
    ) -> Filled:
        """Find a ladder that fits a template, as a printed puzzle gives it.

        Args:
            rungs: The rungs, in a list or with spaces between. Each is a word, "_" for any word,
                a mask such as "_e__", or "..." for any number of words.
            moves: How many moves the ladder has, where "..." leaves that open.
            all_paths: Let `to_dict()` list the fits. `paths()` always yields them all.
            limits: When to give up.

        >>> WordList(["hot", "dot", "dog", "lot", "log", "cog"]).fill("hot l__ _ cog").path
        ['hot', 'lot', 'log', 'cog']
        """
        from ladder_cli.ladders.fill.job import fill_template

        return fill_template(
            as_list(rungs),
            lexicon=self._lexicon,
            moves=moves,
            all_paths=all_paths,
            limits=limits,
            progress=self._notes.progress,
        )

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
    ) -> Iterator[Solved]:
        """Solve puzzles as they come, and tell of each whether it is as its row expects.

        Args:
            puzzles: Pairs of words, whole ladders, generated puzzles, or `read_puzzles(file)`.
            strict: Also fail a row whose stored ladder or count of ladders no longer holds.
            baseline: An older version of the list, whose changes are blamed for each failure.
            minimise: What each ladder has least of: "moves", "unfamiliar" or "alphabet".
            neighbours: How the words one move away are found. It changes only the speed.
            strategy: The search to run, such as "bfs". "auto" picks the fastest.
            limits: When to give up on one puzzle.

        >>> words = WordList(["hot", "dot", "dog", "cog"])
        >>> [(row.ok, row.moves) for row in words.solve_many([("hit", "cog"), ("hit", "cat")])]
        [(True, 4), (False, None)]
        """
        from ladder_cli.ladders.batch import solve_rows

        older = None if baseline is None else self._lexicon.on(self._loader.older_list(baseline))
        yield from solve_rows(
            self._chunks(puzzles, "strict" if strict else "pars"),
            self._lexicon.using(neighbours),
            own_lexicon=self._own,
            strict=strict,
            baseline=older,
            minimise=minimise,
            strategy=strategy,
            limits=limits,
            notes=self._notes,
        )

    def count(
        self,
        start: str,
        target: str,
        *,
        shortest: bool = False,
        by_moves: bool = False,
        strategy: str = "auto",
        limits: Limits = DEFAULT_LIMITS,
    ) -> Count:
        """Count the ladders between two words that repeat no word.

        Args:
            start: The first word, which need not be listed.
            target: The last word.
            shortest: Count only the ladders with the fewest moves.
            by_moves: Also count the ladders of each length.
            strategy: The method of counting. "auto" picks the fastest.
            limits: When to give up. Its `max_moves` leaves out the longer ladders.

        >>> WordList("demo").count("lamp", "fire").count
        146590
        """
        from ladder_cli.ladders.count.job import count_ladders

        return count_ladders(
            start,
            target,
            lexicon=self._lexicon,
            shortest=shortest,
            by_moves=by_moves,
            strategy=strategy,
            limits=limits,
            progress=self._notes.progress,
        )

    def check(
        self,
        ladder: str | Sequence[str],
        *,
        optimal: bool = False,
        from_: str | None = None,
        to: str | None = None,
        add_ends: bool = False,
        limits: Limits = DEFAULT_LIMITS,
    ) -> Verdict:
        """Judge a player's ladder: whether every move is legal, and whether it is a shortest one.

        Args:
            ladder: Its words, in a list or as someone pasted them.
            optimal: Let only a shortest ladder be `ok`.
            from_: The word that it must start with.
            to: The word that it must end with.
            add_ends: Supply `from_` and `to` if the ladder leaves them out.
            limits: When to give up on finding the fewest moves.

        >>> verdict = WordList(["hot", "dot", "lot", "dog"]).check("hot > lot > dot > dog")
        >>> verdict.valid, verdict.moves, verdict.fewest_moves
        (True, 3, 2)
        """
        from ladder_cli.inputs.pasted import pasted_words
        from ladder_cli.ladders.check import judge_ladder

        return judge_ladder(
            pasted_words(" ".join(as_list(ladder))),
            self._lexicon,
            optimal=optimal,
            from_=from_,
            to=to,
            add_ends=add_ends,
            limits=limits,
            progress=self._notes.progress,
        )

    def check_many(
        self,
        answers: puzzle_file.Puzzles,
        *,
        optimal: bool = False,
        from_: str | None = None,
        to: str | None = None,
        add_ends: bool = False,
        limits: Limits = DEFAULT_LIMITS,
    ) -> Iterator[Verdict]:
        """Judge many ladders as they come, as `check` judges one.

        Args:
            answers: Lists of words, or `read_puzzles(file)`.
            optimal: Let only a shortest ladder be `ok`.
            from_: The word that each must start with.
            to: The word that each must end with.
            add_ends: Supply `from_` and `to` where a ladder leaves them out.
            limits: When to give up on finding the fewest moves of one.

        >>> words = WordList(["hot", "dot", "dog"])
        >>> [verdict.ok for verdict in words.check_many([["hot", "dot", "dog"], ["hot", "dog"]])]
        [True, False]
        """
        from ladder_cli.ladders.check import judge_rows

        return judge_rows(
            self._chunks(answers, "answers"),
            self._lexicon,
            own_lexicon=self._own,
            optimal=optimal,
            from_=from_,
            to=to,
            add_ends=add_ends,
            limits=limits,
            progress=self._notes.progress,
        )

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
        targets: Words | None = None,
        never: Words | None = None,
        exclude: File | Iterable[File] | puzzle_file.Puzzles | None = None,
        keep: File | puzzle_file.Puzzles | None = None,
        fields: puzzle_file.Named = "",
        limits: Limits = DEFAULT_LIMITS,
    ) -> PuzzleRun:
        """Make puzzles of exact pars, lazily. If it falls short, the run's `reason` says why.

        Args:
            moves: The par, or pars that take turns, such as [3, 4, 5] or "3-5".
            letters: The length of the words. With `to`, it is that word's.
            count: How many puzzles to make. The default is one.
            first_date: Date the puzzles, one a day from this day on. With `keep`, leave the
                rows dated before it as they are.
            seed: Make the same puzzles as this seed made before.
            unique: Keep to puzzles with a single shortest ladder.
            detours: Require par to exceed the number of differing letters by at least this.
            varied: Let no two answers share three words in a row.
            ends: Take both ends from this list, and count its words as familiar.
            to: Give every puzzle this target.
            targets: Make one puzzle for each word here, in place of `to`, `letters` and `count`.
            never: Keep the words of this list off the answers. They still count for par.
            exclude: Puzzles, or a file of them, not to repeat. Their starts and targets are
                used again only when other words run out.
            keep: Puzzles, or a file of them, to mend: only those that no longer hold are replaced.
            fields: Which key or column of those files is which field, as for `read_puzzles`.
            limits: When to give up.

        >>> (puzzle,) = WordList("english@3").generate(letters=4, moves=3, seed=1)
        >>> puzzle.moves, len(puzzle.path)
        (3, 4)
        """
        from ladder_cli.ladders.generate.job import generate

        return generate(
            self._lexicon,
            moves=moves,
            letters=letters,
            count=count,
            first_date=first_date,
            seed=seed,
            unique=unique,
            detours=detours,
            varied=varied,
            ends=self._loader.side_list(ends),
            to=to,
            targets=self._loader.side_list(targets),
            never=self._loader.side_list(never),
            exclude=[] if exclude is None else self._rows_in(exclude, fields, to, "ends"),
            keep=None if keep is None else self._rows_in(keep, fields, to, "keep"),
            limits=limits,
            notes=self._notes,
        )

    def worksheet(
        self,
        puzzles: puzzle_file.Puzzles,
        *,
        clues: File | Iterable[File] = "easy",
        no_key: bool = False,
        limits: Limits = DEFAULT_LIMITS,
    ) -> list[Exercise]:
        """Set out puzzles as exercises, each with its answer and a clue for each rung.

        Args:
            puzzles: Pairs, paths, generated puzzles, or a file from `read_puzzles`.
            clues: A file of words and clues, or several, of which the first with a clue wins.
            no_key: Blank out any answer that a clue gives away.
            limits: When to give up. At a limit it raises RuntimeError.

        >>> (exercise,) = WordList("demo").worksheet([("lamp", "fire")])
        >>> exercise.path
        ['lamp', 'lame', 'fame', 'fare', 'fire']
        """
        from ladder_cli.inputs.lists.clues import read_clues
        from ladder_cli.ladders.worksheet.job import set_out

        sources = [source_of(file) for file in as_list(clues)]
        return set_out(
            self._rows(puzzles, "ends"),
            self._lexicon,
            own_lexicon=self._own,
            glossaries=[read_clues(file, self._notes, self._lexicon.listed) for file in sources],
            no_key=no_key,
            limits=limits,
            notes=self._notes,
        )

    def analyze(self, letters: int, *, limits: Limits = DEFAULT_LIMITS) -> Analysis:
        """Describe the graph that the words of one length make.

        Args:
            letters: The length of the words.
            limits: When to give up, by raising `RuntimeError`.

        >>> analysis = WordList(["hot", "dot", "dog", "sky"]).analyze(3)
        >>> analysis.nodes, analysis.edges, analysis.diameter
        (4, 2, 2)
        """
        from ladder_cli.ladders.analyze import analyze_length

        return analyze_length(self._lexicon, letters, self._budget(limits))

    def around(self, word: str, *, limits: Limits = DEFAULT_LIMITS) -> Surroundings:
        """Describe what can be reached from a word, and in how many moves.

        Args:
            word: Any word. It need not be listed.
            limits: When to give up, by raising `RuntimeError`.

        >>> WordList(["hot", "dot", "dog", "sky"]).around("hit").farthest
        ['dog']
        """
        from ladder_cli.ladders.analyze import surroundings

        return surroundings(self._lexicon, self._lexicon.parse(word), self._budget(limits))

    def _budget(self, limits: Limits) -> Budget:
        return Budget(limits, self._notes.progress)

    def _own(self, words: list[str]) -> Lexicon:
        """Return the lexicon of a puzzle that brings its own words."""
        return self._lexicon.on(self._loader.puzzles_own_list(words))

    def _chunks(
        self, puzzles: puzzle_file.Puzzles, purpose: puzzle_file.Purpose
    ) -> Iterator[list[Row]]:
        from ladder_cli.inputs.rows.puzzle_file import chunks_of
        from ladder_cli.inputs.rows.shapes import Shapes

        shapes = Shapes(fits=self._lexicon.is_word, is_move=self._lexicon.is_move)
        return chunks_of(puzzles, shapes, purpose)

    def _rows_in(
        self,
        given: File | Iterable[File] | puzzle_file.Puzzles,
        fields: puzzle_file.Named,
        to: str | None,
        purpose: puzzle_file.Purpose,
    ) -> Iterator[Row]:
        """Yield the puzzles in a file, in a command's several files, or as they are given."""
        from ladder_cli.inputs.rows.puzzle_file import PuzzleFile

        if isinstance(given, PuzzleFile):
            yield from self._rows(given, purpose)
            return
        items = as_list(given)
        if not all(isinstance(item, FILE_TYPES) for item in items):
            yield from self._rows(items, purpose)
            return
        for file in items:
            opened = PuzzleFile(file, fields=fields, to=to, notes=self._notes)
            yield from self._rows(opened, purpose)

    def _rows(self, puzzles: puzzle_file.Puzzles, purpose: puzzle_file.Purpose) -> Iterator[Row]:
        return chain.from_iterable(self._chunks(puzzles, purpose))


def _spelling_for(alphabet: str | None) -> Spelling:
    if alphabet is None:
        return USUAL
    from ladder_cli.words.alphabet import spelling_of

    return spelling_of(alphabet)


def _column_names(column: str | int | Iterable[str | int]) -> tuple[str, ...]:
    """Return each column by itself, whether they were given apart or with commas between."""
    joined = ",".join(str(name) for name in as_list(column))
    if not joined:
        return ()
    return tuple(name.strip() for name in joined.split(","))
