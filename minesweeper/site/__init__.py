"""Builds and serves the static site. Only `sitecustomize.py` ships to the browser."""


class SiteError(Exception):
    """This machine cannot build the site. The message says what to do."""
