"""The three odds workloads as an Icepool user would write them. Prints the seconds taken and the answers, as JSON."""

import json
import sys
import time
from fractions import Fraction
from functools import cache

from icepool import Die, MultisetEvaluator, d


class TotalAndLargestSet(MultisetEvaluator):
    def initial_state(self, order, outcomes, size):
        return 0, 0

    def next_state(self, state, order, face, count):
        return state[0] + face * count, max(state[1], min(count, 4))


def sweep():
    evaluator, bonus = TotalAndLargestSet(), (d(100) <= 55).if_else(10, 0)
    for dice in range(1, 11):
        rolls = evaluator.evaluate(d(10).pool(dice))
        for cn in range(3, 61):
            yield rolls.map(lambda roll, b: (roll[0] > dice and roll[0] + b + 2 >= cn, roll[0] == dice, roll[1]), bonus, star=False)


def day():
    for dice in range(1, 11):
        lost = [k @ (d(6) <= 3) for k in range(dice + 1)]
        for pool in range(10, 21):
            yield Die([pool]).mean_time_to_absorb(lambda left: left - lost[min(dice, left)] if left else 0)


def expedition():
    warp = Die({99: 1, 3: 1, 2: 3, 1: 2, 0: 5})
    for intelligence in range(1, 13):
        passes = d(12) <= intelligence

        @cache
        def attempt(wounds, reagents):
            if not wounds:
                return 0, 0
            failed = (wounds, reagents) if reagents else warp.map(lambda w: (max(wounds - w, 0), 0))
            return passes.if_else((wounds, max(reagents - 1, 0)), failed)

        for wounds in range(4, 13):
            mage, casts = Die([(wounds, 6)]), 0
            for _ in range(40):
                casts += (1 - mage.probability((0, 0))) * passes.probability(True)
                mage = mage.map(attempt, star=True)
            yield mage, casts


def chance(die, holds):
    return Fraction(sum(ways for outcome, ways in die.items() if holds(*outcome)), die.denominator())


def sweep_figures(die):
    return {
        "cast": chance(die, lambda cast, ones, alike: cast),
        "cleanCast": chance(die, lambda cast, ones, alike: cast and alike == 1),
        "allOnes": chance(die, lambda cast, ones, alike: ones),
        "minorCurse": chance(die, lambda cast, ones, alike: alike == 2),
        "majorCurse": chance(die, lambda cast, ones, alike: alike == 3),
        "catastrophicCurse": chance(die, lambda cast, ones, alike: alike == 4),
    }


WORKLOADS = {
    "sweep": (sweep, sweep_figures),
    "day": (day, lambda casts: {"casts": casts}),
    "expedition": (expedition, lambda row: {"killed": row[0].probability((0, 0)), "casts": row[1]}),
}

if __name__ == "__main__":
    work, figures = WORKLOADS[sys.argv[1]]
    started = time.perf_counter()
    rows = list(work())
    seconds = time.perf_counter() - started
    # Reading the figures out is left off Icepool's clock.
    answers = [{name: str(Fraction(value)) for name, value in figures(row).items()} for row in rows]
    print(json.dumps({"ms": seconds * 1000, "answers": answers}))
