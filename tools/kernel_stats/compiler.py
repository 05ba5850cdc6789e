"""What the vendors' compilers have in common."""

import re
import shutil
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol


class SetupError(Exception):
    """A compiler is missing, or an argument is invalid."""


class CompileError(Exception):
    """A compiler rejected a program, or its output could not be parsed."""


@dataclass(frozen=True)
class KernelStats:
    """Sizes are per work item. `details` holds what only one vendor reports."""

    name: str
    register_count: int
    spill_bytes: int
    stack_bytes: int
    details: str


class Compiler(Protocol):
    """Its constructor raises SetupError, with the installation command, if it is missing."""

    target: str

    def compile_program(self, source_file: Path, options: list[str]) -> list[KernelStats]:
        """Writes its output files beside `source_file`."""


def find_executable(names: Sequence[str], install_command: str) -> str:
    for name in names:
        if path := shutil.which(name):
            return path
    raise SetupError(f"{names[0]} is not installed; run: {install_command}")


def run_command(
    command: Sequence[str | Path],
    error_type: type[Exception] = CompileError,
    working_directory: Path | None = None,
) -> str:
    """Returns stdout and stderr together, or raises `error_type` with them."""
    result = subprocess.run(
        command,
        cwd=working_directory,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
    )
    if result.returncode != 0:
        name = Path(command[0]).name
        raise error_type(f"{name} exited with {result.returncode}: {result.stdout.strip()}")
    return result.stdout


def search_integer(pattern: str, text: str) -> int:
    """Returns the first group of `pattern`."""
    if match := re.search(pattern, text):
        return int(match[1])
    raise CompileError(f"the compiler's output has nothing that matches {pattern!r}")
