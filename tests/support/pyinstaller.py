"""The source of a quick stand-in for PyInstaller."""

STAND_IN = """
import os, pathlib, shutil, sys, sysconfig, time

behaviour = os.environ["BUILD"]
options = dict(word.split("=", 1) for word in sys.argv if "=" in word)
folder, suffix = pathlib.Path(options["--distpath"], options["--name"]), sysconfig.get_config_var("EXE")
(folder / "_internal").mkdir(parents=True)
(folder / "_internal" / "libvorbis-3d07e502.so.0").touch()
program = "moonspire-editor" if behaviour == "makes another program" else "moonspire"
shutil.copy(pathlib.Path(sysconfig.get_path("scripts"), program + suffix), folder / (folder.name + suffix))
if behaviour == "fails":
    sys.exit("12 INFO: Looking for libraries\\nERROR: objdump is\\nrequired")
if behaviour == "hangs":
    time.sleep(600)
"""
