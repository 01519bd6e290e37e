"""A designer's targets: whether they are met, and which numbers get there. Start at `assessment.py`."""
