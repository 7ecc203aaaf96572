import pytest

pytest.register_assert_rewrite("tests.operating.club")
