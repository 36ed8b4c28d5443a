"""The common rules on a board whose opposite edges are joined."""
