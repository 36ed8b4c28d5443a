from cspuz.clauses import Thresholds


def set_threshold(monkeypatch, name, value):
    (owner,) = [owner for owner in Thresholds.declared if name in vars(owner)]
    monkeypatch.setattr(owner, name, value)
