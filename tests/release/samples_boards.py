"""A sample of each class that the study of ranges stores."""

import pokercrush as pc


def samples():
    return {
        "breakdown": pc.breakdown("22+,A2s+,KQo:0.5", "Ks 7d 2s", dead="Ah"),
        "equity by card": pc.equity_by_card(["AsKs", "QQ+,AKo:0.5"], "Qs 7s 2d 3c", seat=1),
        "omaha range": pc.OmahaRange("AA**, KQJTds:0.5, !AsAh**", rules="plo8"),
        "equity of patterns": pc.equity(["KsKhQsJh", "AA**ds"], "Qd 7s 2d 3c 9h", rules="plo"),
    }
