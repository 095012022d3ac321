from hypothesis import settings


def test_properties_are_seeded_and_untimed_wherever_this_suite_runs():
    assert (settings().derandomize, settings().deadline) == (True, None)
