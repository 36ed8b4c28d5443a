"""Drawing and playing on the page, for any genre, from the layers that it declares.

The page only says where the user pointed and what they typed. What that means is decided here.
"""
