"""Unpacks NVIDIA's compiler into the user's cache, through apt and pip, without root."""

import os
import platform
import sys
import tempfile
from pathlib import Path

from kernel_stats.compiler import SetupError, find_executable, run_command

FRONT_END_PACKAGE = "libnvidia-nvvm4"
PTXAS_PACKAGE = "nvidia-cuda-nvcc-cu12==12.9.86"


def get_install_directory() -> Path:
    cache_directory = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    return cache_directory / "nvidia-opencl-compiler"


def find_installed_file(pattern: str) -> Path:
    for path in get_install_directory().rglob(pattern):
        if path.is_file():
            return path
    raise SetupError(
        f"{get_install_directory()} has no {pattern}; on Debian, run: tools/kernel-stats"
        " --install-nvidia"
    )


def install_compiler() -> None:
    """Skips the parts that are installed."""
    directory = get_install_directory()
    directory.mkdir(parents=True, exist_ok=True)
    if not any(directory.rglob("libnvidia-nvvm.so.*")):
        install_front_end(directory / "driver")
    if not any(directory.rglob("ptxas")):
        pip = [sys.executable, "-m", "pip", "install", "--upgrade"]
        run_command([*pip, "--target", directory / "python", PTXAS_PACKAGE], SetupError)


def install_front_end(output_directory: Path) -> None:
    """The package is in Debian's non-free component, which a temporary apt state enables."""
    apt = find_executable(["apt-get"], "this command on Debian")
    targets = run_command(
        [apt, "indextargets", "--no-release-info", "--format", "$(REPO_URI) $(RELEASE)"], SetupError
    )
    codename = platform.freedesktop_os_release().get("VERSION_CODENAME", "")
    with tempfile.TemporaryDirectory() as temporary_directory:
        state = Path(temporary_directory)
        (state / "lists/partial").mkdir(parents=True)
        (state / "sources.list").write_text(create_sources_list(targets, codename))
        private_apt = [
            apt,
            f"-oDir::Etc::SourceList={state}/sources.list",
            f"-oDir::Etc::SourceParts={state}/lists/partial",
            f"-oDir::State::Lists={state}/lists",
            f"-oDir::Cache={state}",
        ]
        run_command([*private_apt, "update"], SetupError)
        run_command([*private_apt, "download", FRONT_END_PACKAGE], SetupError, state)
        run_command(["dpkg-deb", "-x", next(state.glob("*.deb")), output_directory], SetupError)


def create_sources_list(index_targets: str, codename: str) -> str:
    """Enables non-free on the mirrors that the system already uses for its own release."""
    mirrors = {line for line in index_targets.splitlines() if line.endswith(f" {codename}")}
    return "".join(f"deb {mirror} non-free\n" for mirror in sorted(mirrors))
