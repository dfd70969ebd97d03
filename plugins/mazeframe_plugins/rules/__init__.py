"""Rules that every move must obey. `learning/` has those for schools."""
