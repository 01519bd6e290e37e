"""The project's art and sound: the Assets page, the importers, and the picker that forms use."""
