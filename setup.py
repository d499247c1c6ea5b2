"""Builds jiugong._core with CMake, so that it has the same sources and flags as the command.

With JIUGONG_WINDOWS_PYTHON naming the folder of Python 3.9 for Windows, it cross-builds for that.
"""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

ROOT = Path(__file__).resolve().parent
WINDOWS_PYTHON = os.environ.get("JIUGONG_WINDOWS_PYTHON")
# A free-threaded Python has no stable ABI.
USES_STABLE_ABI = bool(WINDOWS_PYTHON) or not sysconfig.get_config_var("Py_GIL_DISABLED")


def library_version() -> str:
    header = (ROOT / "include/jiugong.h").read_text(encoding="utf-8")
    return str(re.findall(r'define JG_VERSION "(.*)"', header)[0])


def cmake_flags() -> list[str]:
    if WINDOWS_PYTHON:
        return [f"-DCMAKE_TOOLCHAIN_FILE={ROOT}/cmake/windows.cmake",
                f"-DJIUGONG_PYTHON_HEADERS={WINDOWS_PYTHON}/include",
                f"-DJIUGONG_PYTHON_LIBRARY={WINDOWS_PYTHON}/libs/python3.lib"]
    headers = sysconfig.get_path("include")
    if not Path(headers, "Python.h").exists():
        sys.exit(f"jiugong: {headers} has no Python.h. In Debian and Ubuntu, install python3-dev.")
    flags = [f"-DJIUGONG_PYTHON_HEADERS={headers}", f"-DCMAKE_PREFIX_PATH={sys.base_prefix}",
             f"-DJIUGONG_FREE_THREADED={not USES_STABLE_ABI}"]
    if sys.platform == "win32":  # the library needs gcc or clang
        library = "python3" if USES_STABLE_ABI else f"python3{sys.version_info.minor}t"
        flags += ["-GMinGW Makefiles",
                  f"-DJIUGONG_PYTHON_LIBRARY={sys.base_prefix}/libs/{library}.lib"]
    if sys.platform == "darwin":  # as the wheel's name will claim
        _, oldest, processors = sysconfig.get_platform().split("-")
        flags += [f"-DCMAKE_OSX_DEPLOYMENT_TARGET={oldest}",
                  "-DCMAKE_OSX_ARCHITECTURES=" + processors.replace("universal2", "arm64;x86_64")]
    return flags


def install_build_tools() -> None:
    """Only as root, as in a container or a hosted notebook: pip must not ask for a password."""
    if sys.platform == "linux" and os.geteuid() == 0 and shutil.which("apt-get"):
        subprocess.run(["sh", ROOT / "scripts/setup", "build"], check=True)
    if not shutil.which("cmake"):
        sys.exit("jiugong: building needs CMake, a C compiler and xxhash.h. In Debian and Ubuntu: "
                 "sudo apt-get install cmake gcc make libxxhash-dev python3-dev")


def build_requirements() -> list[str]:
    """The cmake that pip installs is a script, and cannot find its package in an isolated build."""
    is_broken = (shutil.which("cmake")
                 and subprocess.run(["cmake", "--version"], capture_output=True).returncode)
    return ["cmake>=3.19"] if is_broken else []


class BuildWithCMake(build_ext):  # type: ignore[misc]
    def get_ext_filename(self, name: str) -> str:
        if not USES_STABLE_ABI:
            return str(super().get_ext_filename(name))
        is_for_windows = WINDOWS_PYTHON or sys.platform == "win32"
        return os.path.join(*name.split(".")) + (".pyd" if is_for_windows else ".abi3.so")

    def build_extension(self, extension: Extension) -> None:
        install_build_tools()
        folder = Path(self.build_temp).resolve()
        (folder / "CMakeCache.txt").unlink(missing_ok=True)  # it may be for another Python
        subprocess.run(["cmake", "-S", ROOT, "-B", folder, *cmake_flags()], check=True)
        subprocess.run(["cmake", "--build", folder, "--target", "python_core",
                        "--parallel", str(os.cpu_count())], check=True)
        target = Path(self.get_ext_fullpath(extension.name))
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(folder / "python/_core.module", target)


# What is compiled with one version's headers is sure to work only on that version and later ones.
wheel_options = ({"py_limited_api": "cp39", "plat_name": "win_amd64"} if WINDOWS_PYTHON
                 else {"py_limited_api": f"cp3{sys.version_info.minor}"} if USES_STABLE_ABI
                 else {})

setup(
    version=library_version(),
    license="MIT",
    setup_requires=build_requirements(),
    ext_modules=[Extension("jiugong._core", [], py_limited_api=USES_STABLE_ABI)],
    cmdclass={"build_ext": BuildWithCMake},
    options={"bdist_wheel": wheel_options,
             "build": {"build_base": "build/setuptools" + ("-windows" if WINDOWS_PYTHON else "")}},
)
