import os
import shutil
import uuid

os.environ["QT_QPA_PLATFORM"] = "offscreen"

import pytest


@pytest.fixture
def launch(qapp, qtbot):
    """Opens real windows, in English, with settings and recovery files of their own."""
    from driver import Driver
    from PySide6.QtCore import QStandardPaths

    from mazegui.studio.preferences import Preferences
    from mazegui.ui import language
    from mazegui.ui.application import configure

    configure(qapp)
    QStandardPaths.setTestModeEnabled(True)
    qapp.setApplicationName(f"mazegui-test-{uuid.uuid4().hex}")
    Preferences(qapp).language = "en"
    drivers = []

    def launch_one():
        drivers.append(Driver())
        return drivers[-1]

    yield launch_one
    for driver in drivers:
        driver.shut()
    language.apply("en")
    for place in (QStandardPaths.StandardLocation.AppConfigLocation, QStandardPaths.StandardLocation.AppDataLocation):
        shutil.rmtree(QStandardPaths.writableLocation(place), ignore_errors=True)


@pytest.fixture
def app(launch):
    return launch()
