"""The words that puzzle rules are made of, as constraints on layers of variables."""
