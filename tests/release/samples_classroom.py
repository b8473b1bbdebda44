"""The classroom's classes that can be stored."""

import pokercrush as pc


def samples():
    return {"Report": pc.check("holdem", lambda _: "pair", cases=3, lang="fr")}
