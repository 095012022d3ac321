def edit(path, old, new):
    """Change a copy of the source, as a later release or a careless hand might."""
    text = path.read_text("utf-8")
    assert old in text, f"{path.name} no longer holds {old!r}"
    path.write_text(text.replace(old, new), "utf-8")
