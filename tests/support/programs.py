import shutil


def program(name):
    found = shutil.which(name)
    assert found, f"{name} was not found. scripts/test-elsewhere installs it."
    return found
