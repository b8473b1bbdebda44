"""An object of every class of the tournament tools that can be stored."""

import pokercrush as pc


def samples():
    return {
        "prizes": pc.icm({"Ann": 5000, "Bo": 2500.5, "Cy": 0}, [50, 30, 15, 5]),
        "push_fold": pc.push_fold(7.5, ante=0.125),
    }
