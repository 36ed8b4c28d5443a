import cspuz


def test_a_shaded_number_need_be_right_in_no_direction():
    result = cspuz.check("yajikazu/2/1/45a", rules=["liar=direction"])
    assert result.verdict == "unique"
    assert result.answers[0]["shaded"] == {(0, 0): True, (0, 1): False}
