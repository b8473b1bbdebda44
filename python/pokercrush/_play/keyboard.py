"""One keyboard among several people, whose cards show only while it is theirs."""

from collections.abc import Sequence

from .._show.parts import Cell, UserText
from .._words import Words


class Keyboard:
    """Who is looking. One person alone always is; of several, nobody until they are ready."""

    def __init__(self, people: Sequence[int]) -> None:
        self.people = people
        self.is_shared = len(people) > 1
        self.holder: int | None = None
        self.put_down()

    def put_down(self) -> None:
        """Hide the holder's cards, if anyone else could see them."""
        self.holder = None if self.is_shared else self.people[0]

    def names(self, names: Sequence[str], say: Words) -> list[Cell]:
        """The names by seat, with a mark on that of a person who plays alone."""
        cells: list[Cell] = [UserText(name) for name in say.names(names)]
        if not self.is_shared:
            cells[self.people[0]] = say.around("you", name=cells[self.people[0]])
        return cells

    def seating(self, names: Sequence[str], say: Words) -> Cell:
        """Who plays which seat."""

        def listed(is_person: bool) -> tuple[Cell, ...]:
            seats = enumerate(say.names(names))
            chosen = [name for seat, name in seats if (seat in self.people) == is_person]
            return tuple(part for name in chosen for part in (", ", UserText(name)))[1:]

        if len(self.people) == len(names):
            return say.around("seating-all", people=listed(True))
        return say.around("seating", people=listed(True), computer=listed(False))
