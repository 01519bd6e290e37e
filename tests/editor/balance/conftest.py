import pytest

from editor.balance.page import BalancePage
from editor.workspace import Workspace


@pytest.fixture
def workspace(qapp, small_project):
    return Workspace(small_project)


@pytest.fixture
def page(qtbot, workspace):
    page = BalancePage(workspace)
    qtbot.addWidget(page, before_close_func=BalancePage.shut_down)
    page.resize(1366, 660)
    page.show()
    return page
