"""The picture of a history."""

from .._core.history import History
from .._show.as_html import AsHtml
from .._show.history import Replay, average, origin
from .._show.parts import Line, Toned, UserText
from .._show.sight import Sight, listed
from .._words import Words
from .markup import picture
from .table import betting_felt


def caption(history: History, say: Words) -> str:
    """Where and when the hand was played."""
    told = listed([UserText(it, 90) for it in origin(history) if it], " · ")
    return "".join(AsHtml(say).blocks([Line(Toned(told, "quiet"))]))


def luck(history: History, sight: Sight, say: Words) -> str:
    """What the players who were all in would have gained on average."""
    gains = zip(sight.seats, history.all_in_net, history.net, strict=True)
    told = [(seat.name, " ", average(mean, say)) for seat, mean, net in gains if mean != net]
    line = Line(say.around("labelled", label=say("history-average-luck"), value=listed(told)))
    return "".join(AsHtml(say).blocks([line] if told else []))


def history_picture(history: History, say: Words) -> str:
    """The table at the end of the hand."""
    sight = Replay(history, say).sight()
    return picture(betting_felt(sight, say), luck(history, sight, say), caption(history, say))
