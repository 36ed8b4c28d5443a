"""A link written under a setter's own rule cannot be read under one of ours instead."""

import pytest

import cspuz


def test_a_named_rule_does_not_stand_for_a_setters_code():
    with pytest.raises(cspuz.InputError, match="own-my-rule"):
        cspuz.check("mashu/v:own-my-rule/6/6/03002c90913i", rules=["max-straight=5"])
    assert cspuz.check("mashu/v:hard/6/6/03002c90913i", rules=["max-straight=5"]).verdict == "unique"
