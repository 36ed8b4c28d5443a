"""The rules that several genres share, by family, and the views that they speak of.

Called, as in `cspuz.rules("nurikabe")`, this package lists the rules that can be named.
"""

from cspuz.lazy_names import make_callable

make_callable(__name__, "cspuz.api.rule_catalog")
