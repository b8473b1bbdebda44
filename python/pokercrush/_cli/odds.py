"""The commands `equity`, `outs` and `advise`."""

from argparse import Namespace
from collections.abc import Sequence

from rich.text import Text

from .._core import odds
from .._core.cards import Cards
from .._play.terminal_cards import advice_lines, category_name, seat_names, small_cards
from .._play.terminal_screen import Piece, Screen, columns
from .._text import shortened
from .loose_cards import check_players
from .parser import given
from .streams import write_json


def equity(options: Namespace) -> None:
    """Print each player's share of the pot."""
    check_players(options.players, options.rules)
    keywords = given(options, "dead method samples threads seed rules")
    result = odds.equity(options.players, options.board, **keywords)
    if options.json:
        write_json(result.to_dict())
    else:
        screen = Screen(options.lang)
        screen.show(equity_lines(screen, result, options.players))


def equity_lines(screen: Screen, result: odds.Equity, typed: Sequence[str]) -> list[Piece]:
    """A row for each player, whose range stays as it was `typed`, then how it was counted."""
    tr, percent = screen.tr, screen.percent
    header = tr(",,equity,win,tie,", ",,équité,gain,égalité,").split(",")
    rows: list[Sequence[Piece]] = [[(name, "dim") for name in header]]
    for seat, name in enumerate(seat_names(screen, result.names)):
        player, share = result.players[seat], result.equity[seat]
        holds = (
            small_cards(screen, player) if isinstance(player, Cards) else shortened(typed[seat], 24)
        )
        figures = (percent(share), "bold"), percent(result.win[seat]), percent(result.tie[seat])
        rows.append([name, holds, *figures, screen.bar(share)])
    deals = tr(f"{result.deals:,}", f"{result.deals:,}".replace(",", " "))
    error = percent(max(result.error), 3)
    if result.exact:
        method = tr(f"Exact. Deals counted: {deals}.", f"Exact. Donnes comptées : {deals}.")
    else:
        method = tr(
            f"Sampled with seed {result.seed}. Deals: {deals}. Standard error: up to {error}.",
            f"Tirage de graine {result.seed}. Donnes : {deals}. Erreur type : au plus {error}.",
        )
    labels = (tr("Board: ", "Tableau : "), result.board), (tr("Dead: ", "Mortes : "), result.dead)
    known = [Text.assemble(label, small_cards(screen, cards)) for label, cards in labels if cards]
    return [*known, *columns(rows, right=[2, 3, 4]), (method, "dim")]


def outs(options: Namespace) -> None:
    """Print the cards that help a hand, by what they make."""
    result = odds.outs(options.hand, options.board, **given(options, "against dead rules"))
    if options.json:
        write_json(result.to_dict())
        return
    screen = Screen(options.lang)
    tr = screen.tr
    if result.ahead:
        screen.say(
            tr(
                "No outs: the hand already wins or shares.",
                "Aucun out : la main gagne ou partage déjà.",
            )
        )
        return
    next_card, by_river = screen.percent(result.next_card), screen.percent(result.by_river)
    chances = tr(
        f": {next_card} on the next card, {by_river} by the river",
        f" : {next_card} à la prochaine carte, {by_river} d'ici la river",
    )
    screen.say((screen.count(len(result), "out", "out"), "bold"), chances)
    groups = result.by_category.items()
    screen.show(
        columns([category_name(screen, made), small_cards(screen, cards)] for made, cards in groups)
    )


def advise(options: Namespace) -> None:
    """Print every way to draw, the best first."""
    advice = odds.advise_draw(options.hand, **given(options, "opponents max_discard rules"))
    if options.json:
        write_json(advice.to_dict())
    else:
        screen = Screen(options.lang)
        screen.show(advice_lines(screen, advice))
