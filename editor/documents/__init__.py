"""The files being edited, each with its own undo history."""

from editor.documents.document import Document, Gesture, joint_step
from editor.documents.map_document import MapDocument
from editor.documents.table_document import BalanceDocument, CampaignDocument, Key, TableDocument

__all__ = [
    "BalanceDocument",
    "CampaignDocument",
    "Document",
    "Gesture",
    "Key",
    "MapDocument",
    "TableDocument",
    "joint_step",
]
