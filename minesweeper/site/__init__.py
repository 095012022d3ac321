"""Building and serving the static site. None of this runs in the browser."""


class SiteError(Exception):
    """This machine cannot build the site. The message says what to do."""
