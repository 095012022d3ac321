"""The day on which a week begins in each region, as Unicode's CLDR gives it. Firefox cannot tell the page."""

_MONDAY, _FRIDAY, _SATURDAY, _SUNDAY = 0, 4, 5, 6
_REGIONS = {
    _FRIDAY: "MV",
    _SATURDAY: "AF BH DJ DZ EG IQ IR JO KW LY OM QA SD SY",
    _SUNDAY: "AG AS BD BR BS BT BW BZ CA CO DM DO ET GT GU HK HN ID IL IN IS JM JP KE KH KR LA MH MM MO MT MX MZ NI NP "
    "PA PE PH PK PR PT PY SA SG SV TH TT TW UM US VE VI WS YE ZA ZW",
}


def week_start(region: str) -> int:
    """The day is numbered as by `date.weekday`, where Monday is 0.

    >>> week_start("DE"), week_start("US"), week_start("")
    (0, 6, 0)
    """
    return next((day for day, regions in _REGIONS.items() if region in regions.split()), _MONDAY)
