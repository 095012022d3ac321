from hypothesis import HealthCheck, settings

from tests.support.examples import examples

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=examples(60),
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
