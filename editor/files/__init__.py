"""Between the documents and the disk: saving, recovery, and changes made by other programs."""
