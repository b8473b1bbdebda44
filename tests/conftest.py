import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def reference_data():
    """The folder of outside reference data, which is not part of the repository."""
    folder = os.environ.get("POKERCRUSH_REFERENCE_DATA")
    if not folder:
        pytest.skip("POKERCRUSH_REFERENCE_DATA is not set")
    return Path(folder)
