"""This checkout against another installed `plansza`, to see what a change costs.

A difference smaller than that between one version's rounds is noise.
"""

from functools import partial
from pathlib import Path

from bench.compare import alternate, print_ratios
from bench.load.plansza_pair import PlanszaPair
from bench.servers import fresh_server
from bench.workloads import Contender


async def run(other_program: Path, rounds: int, seconds: int) -> None:
    contenders = (
        Contender("This checkout", fresh_server, PlanszaPair),
        Contender("The other", partial(fresh_server, program=other_program), PlanszaPair),
    )
    ours, other = await alternate(contenders, rounds, seconds)
    print_ratios(
        move_vs_other=ours.us_a_move / other.us_a_move,
        fanout_vs_other=ours.us_a_delivery / other.us_a_delivery,
    )
