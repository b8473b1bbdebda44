"""An object of every class of the betting table that can be stored."""

import pokercrush as pc


def samples():
    table = pc.Table("holdem", ["Ann", "Bo", "Cy"], stacks=[50, 100, 200], antes=1, seed=1)
    for action in ("raise 60", "call", "call", "bet 10"):
        table.act(action)
    finished = table.copy()
    finished.fold()
    draw = pc.Table("triple_draw", 9, seed=2)
    while draw.street != pc.Street.SECOND_DRAW:
        draw.act("call" if draw.options.max_discard is None else f"discard {draw.hands[draw.turn]}")
    run = pc.simulate("table", ["random", "maniac"], 5, seed=3, duplicate=True)
    return {
        "table": table,
        "table_next_hand": finished.next_hand(),
        "table_reshuffled": draw,
        "table_sampled": draw.view(4).sample(5),
        "table_view": draw.view(4),
        "table_stud_view": pc.Table("razz", 3, seed=4).view(1),
        "table_action": table.actions[0],
        "table_options": table.options,
        "table_pot": finished.pots[1],
        "table_expected_payoffs": table.expected_payoffs(),
        "table_street": table.street,
        "table_results": run,
        "table_summary": run.summary(),
        "table_strategy": pc.strategy("table", "maniac"),
    }
