"""A puzzle book for Amazon KDP. Start with `plan.py`."""
