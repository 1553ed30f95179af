"""Print the figures of the manual's performance page, each beside its target."""

import platform
from statistics import median

from benchmarks import adapters, contestants, gestures, measures, search, tenfold, views


def _verdict(what: str, figure: str, target: str, met: bool) -> None:
    print(f"| {what} | {figure} | {target} | {'met' if met else 'MISSED'} |")


def _figure(what: str, figure: str) -> None:
    print(f"| {what} | {figure} | | |")


def main() -> None:
    """Measure everything, in about six minutes."""
    print(f"{platform.python_implementation()} {platform.python_version()}, {platform.machine()}\n")
    rates = measures.rates(
        {
            "gowrules, board game": contestants.our_board_game,
            "python-chess": contestants.python_chess,
            "gowrules, card game": contestants.our_card_game,
            "Catanatron": contestants.catanatron,
            "OpenSpiel, block dominoes in Python": contestants.open_spiel("python_block_dominoes"),
            "OpenSpiel, chess in C++": contestants.open_spiel("chess"),
            "gowrules, board game, tenfold": tenfold.multiplied(10),
        },
        seconds=0.6,
    )

    def ratio(name: str, to: str = "python-chess") -> float:
        return median(a / b for (a, _), (b, _) in zip(rates[name], rates[to], strict=True))

    print(
        "| Library | Decisions a second | Times python-chess | Games a second |\n|---|--:|--:|--:|"
    )
    for name, rounds in rates.items():
        decisions, games = map(median, zip(*rounds, strict=True))
        print(f"| {name} | {decisions:,.0f} | {ratio(name):.2f} | {games:,.0f} |")

    print("\n| Measure | Figure | Target | |\n|---|---|---|---|")
    for game, target in (("board game", 1.3), ("card game", 1.5)):
        speed = ratio(f"gowrules, {game}")
        _verdict(f"Decisions, {game}", f"{speed:.2f}x python-chess", f"{target}x", speed >= target)
    for how, greedy in (("random", False), ("greedy", True)):
        size = measures.bytes_a_state(greedy)
        _verdict(f"A kept state, {how} play", f"{size:.0f} bytes", "1 kB", size <= 1000)
    for what, (ours, theirs), most in (
        ("Import and first game", measures.start_up(), 3),
        ("Save and load", measures.round_trip(), 1),
    ):
        figure = f"{ours / theirs:.2f}x Catanatron ({ours * 1000:.3g} ms)"
        _verdict(what, figure, f"{most}x", ours <= most * theirs)
    middle, slow, worst = measures.latencies()
    figure = f"{slow / middle:.0f}x the median (the worst: {worst / middle:.0f}x)"
    _verdict("99.9th percentile of a traced decision", figure, "50x", slow <= 50 * middle)
    growth = ratio("gowrules, board game", to="gowrules, board game, tenfold")
    _verdict("A decision with tenfold content", f"{growth:.1f}x the cost", "10x", growth <= 10)
    for how, greedy in (("random", False), ("greedy", True)):
        _figure(f"Decisions with one answer, {how} play", f"{measures.lone_answers(greedy):.0%}")
    states, steps = search.checked()
    figure = f"{steps:.1f} decisions' time a state ({states:,.0f} states a second)"
    _figure("Exhaustive search, with invariants", figure)
    _gestures()
    print()
    adapters.main()
    print()
    views.main()


def _gestures() -> None:
    turns = gestures.greedy_turns(40)
    middle, slow, _ = gestures.clicks(turns)
    figure = f"{middle:,.0f} steps' time at the median, {slow:,.0f} at the 99th percentile"
    _verdict("The plans for a clicked thing", figure, "50; 1,000", middle <= 50 and slow <= 1000)
    for where, states in (("a turn", turns), ("a full map", gestures.full_maps(40))):
        (middle, _, worst), exact = gestures.forecasts(states)
        figure = (
            f"{middle:,.0f} steps' time at the median, {worst:,.0f} at worst; {exact:.0%} exact"
        )
        _verdict(f"A forecast on {where}", figure, "20,000", worst <= 20_000)


if __name__ == "__main__":
    main()
