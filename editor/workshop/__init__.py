"""The enemy workshop: forms for an enemy's parts, beside a stage on which it acts."""
