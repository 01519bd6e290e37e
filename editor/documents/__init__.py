"""The files being edited, each with its own undo history."""

from editor.documents.document import Document, Gesture
from editor.documents.map_document import MapDocument
from editor.documents.references import Key
from editor.documents.scenes_document import ScenesDocument
from editor.documents.table_document import BalanceDocument, CampaignDocument, TableDocument

__all__ = [
    "BalanceDocument",
    "CampaignDocument",
    "Document",
    "Gesture",
    "Key",
    "MapDocument",
    "ScenesDocument",
    "TableDocument",
]
