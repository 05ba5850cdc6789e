"""Intel's compiler for Arc, through ocloc."""

import re
from pathlib import Path

from kernel_stats.compiler import KernelStats, find_executable, run_command, search_integer

# The compiler adds this empty kernel to hold functions that are not inlined.
SYMBOL_TABLE_KERNEL = "Intel_Symbol_Table"


class IntelCompiler:
    target = "dg2"

    def __init__(self) -> None:
        self.ocloc = find_executable(["ocloc"], "apt-get install intel-opencl-icd")

    def compile_program(self, source_file: Path, options: list[str]) -> list[KernelStats]:
        binary_file = source_file.with_suffix(".bin")
        run_command(
            [
                *(self.ocloc, "compile", "-device", self.target, "--format", "zebin"),
                *("-file", source_file, "-options", " ".join(options)),
                *("-out_dir", binary_file.parent, "-output", binary_file.name, "-output_no_suffix"),
            ]
        )
        return parse_ze_info(binary_file.read_bytes().decode("latin-1"))


def parse_ze_info(binary: str) -> list[KernelStats]:
    """Reads the YAML list `kernels` in the .ze_info section of a zebin file."""
    kernels = re.search(r"kernels: *\n((?: .*\n)+)", binary)
    entries = re.split(r"(?m)^  - name: +", kernels[1])[1:] if kernels else []
    return [parse_kernel(entry) for entry in entries if not entry.startswith(SYMBOL_TABLE_KERNEL)]


def parse_kernel(entry: str) -> KernelStats:
    simd_width = search_integer(r"simd_size: +(\d+)", entry)
    sizes = {"spill_fill_space": 0}
    for usage, size, is_per_item in re.findall(
        r"usage: +(\w+)\s+size: +(\d+)(\s+is_simt_thread: +true)?", entry
    ):
        # Other sizes are per hardware thread, which runs `simd_width` work items.
        sizes[usage] = sizes.get(usage, 0) + int(size) // (1 if is_per_item else simd_width)
    return KernelStats(
        name=entry.split()[0],
        register_count=search_integer(r"grf_count: +(\d+)", entry),
        spill_bytes=sizes["spill_fill_space"],
        stack_bytes=sum(sizes.values()),
        details=f"SIMD{simd_width}",
    )
