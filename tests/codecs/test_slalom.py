import pytest

from solvers.loops._slalom_gates import gate_numbers
from urlcodecs import InputError, decode, encode_url

TODAY = "https://puzz.link/p?slalom/d/3/3/613160101/0"


@pytest.mark.parametrize(
    "text",
    [
        "slalom/p/3/3/6131611/0",
        "slalom/3/3/613161/0",
        "pzprv3\nslalom\n3\n3\no . . \n# w1 # \n. . . \n",
        "pzprv3.1\nslalom\n3\n3\no . . \n1 - 1 \n. . . \n",
    ],
)
def test_earlier_forms_are_read(text):
    assert encode_url(decode(text).puzzle) == TODAY


def test_the_start_needs_an_empty_cell():
    with pytest.raises(InputError, match="start at R2C2"):
        decode("slalom/d/3/3/613160101/4")


def test_a_number_between_two_gates_goes_to_the_one_without_another():
    assert gate_numbers(decode("slalom/p/5/1/1313421/4").puzzle) == {0: 2, 1: 1}
