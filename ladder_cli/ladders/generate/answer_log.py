"""The answers of a run so far, and what the user should be told about them at its end."""

from collections import Counter
from collections.abc import Container, Sequence

from ladder_cli.ladders.generate.choice import Triple, triples_in
from ladder_cli.messages import Notes, plural, some_of
from ladder_cli.words.bundled import bundled
from ladder_cli.words.lexicon import Lexicon


class AnswerLog:
    """Counts the answers that repeat a triple, and those that hold a sensitive word."""

    def __init__(self, lexicon: Lexicon, *, varied: bool, asked_for: Container[str | None]) -> None:
        """The words that were `asked_for` as targets are never remarked on."""
        self.used_triples: set[Triple] | None = set() if varied else None
        self._lexicon = lexicon
        self._asked_for = asked_for
        # Watch for sensitive words only on the user's own list. On a bundled dictionary,
        # Demands.unfit already bars them.
        self._sensitive: Container[str] = bundled("sensitive") if lexicon.sensitive is None else ()
        self._repeating_answers = 0
        self._sensitive_answers = 0
        self._sensitive_words: Counter[str] = Counter()

    def add_new(self, answer: Sequence[str]) -> None:
        """Record the answer of a puzzle that this run made."""
        if self.repeats_a_triple(answer):
            self._repeating_answers += 1
        self._record(answer)

    def add_kept(self, answer: Sequence[str]) -> None:
        """Record an answer that is printed again. Its repeated triples are not counted."""
        self._record(answer)

    def _record(self, answer: Sequence[str]) -> None:
        self.reserve_triples(answer)
        chosen = [self._lexicon.spell(word) for word in answer if word not in self._asked_for]
        if sensitive := [word for word in chosen if word in self._sensitive]:
            self._sensitive_answers += 1
            self._sensitive_words.update(sensitive)

    def reserve_triples(self, answer: Sequence[str]) -> None:
        """Have the new answers of a varied run avoid this one's triples."""
        if self.used_triples is not None:
            self.used_triples.update(triples_in(answer))

    def repeats_a_triple(self, answer: Sequence[str]) -> bool:
        if self.used_triples is None:
            return False
        return not self.used_triples.isdisjoint(triples_in(answer))

    def remark(self, notes: Notes) -> None:
        """Say what was counted, if anything."""
        if self._repeating_answers:
            notes.note(
                f"`varied` ran out of choice: in {plural(self._repeating_answers, 'answer')}, "
                "three words in a row are also in another. Fewer demands would leave more choice."
            )
        if self._sensitive_answers:
            words = some_of(word for word, _ in self._sensitive_words.most_common())
            notes.warn(
                f"there is a sensitive word in {plural(self._sensitive_answers, 'answer')} "
                f'({words}). Add `never="sensitive"` to keep such words out.'
            )
