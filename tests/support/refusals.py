def unless_refused(read, error):
    """What `read` gives, or None if it refuses. Using the value stays outside, where an error fails the test."""
    try:
        return read()
    except error:
        return None
