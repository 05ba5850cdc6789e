"""AMD's compiler: clang's AMDGPU back end, with ROCm's device libraries."""

import re
from pathlib import Path

from kernel_stats.compiler import (
    KernelStats,
    SetupError,
    find_executable,
    run_command,
    search_integer,
)

INSTALL_COMMAND = "apt-get install clang-15 rocm-device-libs"
REGISTER_BYTES = 4


class AmdCompiler:
    target = "gfx1030"

    def __init__(self) -> None:
        self.clang = find_executable(["clang-15", "clang"], INSTALL_COMMAND)
        libraries = [
            *Path("/usr/lib").glob("*/amdgcn/bitcode/opencl.bc"),
            *Path("/opt/rocm").glob("amdgcn/bitcode/opencl.bc"),
        ]
        if not libraries:
            raise SetupError(f"ROCm's device libraries are not installed; run: {INSTALL_COMMAND}")
        self.library_directory = libraries[0].parent

    def compile_program(self, source_file: Path, options: list[str]) -> list[KernelStats]:
        assembly_file = source_file.with_suffix(".s")
        target_options = [
            "--target=amdgcn-amd-amdhsa",
            f"-mcpu={self.target}",
            f"--rocm-device-lib-path={self.library_directory}",
        ]
        run_command(
            [self.clang, *target_options, *options, "-O3", "-S", source_file, "-o", assembly_file]
        )
        return parse_metadata(assembly_file.read_text())


def parse_metadata(assembly: str) -> list[KernelStats]:
    """Reads the YAML list `amdhsa.kernels`. Arguments are nested deeper than a kernel's fields."""
    entries = re.split(r"(?m)^  - ", assembly.partition("amdhsa.kernels:")[2])[1:]
    return [
        KernelStats(
            name=name,
            register_count=search_integer(r"\.vgpr_count: +(\d+)", entry),
            spill_bytes=REGISTER_BYTES * search_integer(r"\.vgpr_spill_count: +(\d+)", entry),
            stack_bytes=search_integer(r"\.private_segment_fixed_size: +(\d+)", entry),
            details="{} SGPRs, {} spilled".format(
                search_integer(r"\.sgpr_count: +(\d+)", entry),
                search_integer(r"\.sgpr_spill_count: +(\d+)", entry),
            ),
        )
        for entry in entries
        for name in re.findall(r"(?m)^    \.name: +(\w+)", entry)
    ]
