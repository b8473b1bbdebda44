"""A sample of each class that the study of ranges stores."""

import pokercrush as pc


def samples():
    return {
        "breakdown": pc.breakdown("22+,A2s+,KQo:0.5", "Ks 7d 2s", dead="Ah"),
    }
