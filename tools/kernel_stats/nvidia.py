"""NVIDIA's compiler: the driver's OpenCL front end, which emits PTX, and then ptxas."""

import ctypes
import re
from pathlib import Path

from kernel_stats.compiler import CompileError, KernelStats, run_command, search_integer
from kernel_stats.nvidia_install import find_installed_file

REGISTER_LIMIT_OPTION = "-cl-nv-maxrregcount="


class NvidiaCompiler:
    target = "sm_90"

    def __init__(self) -> None:
        self.front_end = ctypes.CDLL(str(find_installed_file("libnvidia-nvvm.so.*")))
        self.ptxas = find_installed_file("ptxas")

    def compile_program(self, source_file: Path, options: list[str]) -> list[KernelStats]:
        ptx = self.generate_ptx(source_file.read_bytes(), options)
        ptx_file = source_file.with_suffix(".ptx")
        ptx_file.write_text(ptx)
        # The driver hands this option on to its own ptxas.
        limits = [
            f"--maxrregcount={option.removeprefix(REGISTER_LIMIT_OPTION)}"
            for option in options
            if option.startswith(REGISTER_LIMIT_OPTION)
        ]
        cubin_file = source_file.with_suffix(".cubin")
        log = run_command(
            [self.ptxas, "--verbose", f"-arch={self.target}", *limits, ptx_file, "-o", cubin_file]
        )
        return parse_ptxas_log(log, ptx)

    def generate_ptx(self, source: bytes, options: list[str]) -> str:
        driver_options = ["-cl-nv-cstd=CL1.2", "-cl-nv-arch", self.target, "-nv-m64"]
        log = ctypes.c_char_p()
        ptx = ctypes.c_char_p()
        status = self.front_end.NvCliCompileProgram(
            ctypes.byref(ctypes.c_char_p(source)),
            1,
            ctypes.byref(ctypes.c_size_t(len(source))),
            " ".join(options + driver_options).encode(),
            ctypes.byref(log),
            ctypes.byref(ptx),
        )
        if status != 0 or not ptx.value:
            message = (log.value or b"").decode(errors="replace").strip()
            raise CompileError(f"NVIDIA's front end returned {status}: {message}")
        return ptx.value.decode()


def parse_ptxas_log(log: str, ptx: str) -> list[KernelStats]:
    """A kernel's part of the log also lists the functions that it calls, whose spills count."""
    kernels = []
    for entry in log.split("Compiling entry function '")[1:]:
        name = entry.partition("'")[0]
        functions = re.findall(r"Function properties for (\S+)", entry)
        kernels.append(
            KernelStats(
                name=name,
                register_count=search_integer(r"Used (\d+) registers", entry),
                spill_bytes=sum(map(int, re.findall(r"(\d+) bytes spill stores", entry))),
                stack_bytes=search_integer(r"(\d+) bytes stack frame", entry),
                details=describe_memory_accesses(select_functions(ptx, functions)),
            )
        )
    return kernels


def select_functions(ptx: str, names: list[str]) -> str:
    """Returns the text of the named kernels and functions."""
    parts = re.split(r"(?m)^(?:\.\w+ +)?\.(?:entry|func)\s+(?:\([^)]*\)\s*)?([\w$]+)", ptx)
    return "".join(
        body for name, body in zip(parts[1::2], parts[2::2], strict=True) if name in names
    )


def describe_memory_accesses(ptx: str) -> str:
    """Counts instructions. A generic access through %SP, the stack pointer, is to local memory."""
    local_loads, local_stores = (
        len(re.findall(rf"\b{opcode}\.(?:local\b|[^;]*\[%SP\b)", ptx)) for opcode in ("ld", "st")
    )
    global_loads = len(re.findall(r"\bld\.global\b", ptx))
    cached_loads = len(re.findall(r"\bld\.global(?:\.\w+)?\.nc\b", ptx))
    return (
        f"{local_loads} ld.local, {local_stores} st.local, {cached_loads} of {global_loads}"
        f" ld.global are .nc ({cached_loads / max(global_loads, 1):.0%})"
    )
