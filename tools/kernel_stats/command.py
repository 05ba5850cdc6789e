"""The command line of tools/kernel-stats."""

import argparse
import os
import shutil
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from kernel_stats.amd import AmdCompiler
from kernel_stats.compiler import CompileError, Compiler, SetupError, run_command
from kernel_stats.intel import IntelCompiler
from kernel_stats.nvidia import NvidiaCompiler
from kernel_stats.nvidia_install import install_compiler

ROOT = Path(__file__).resolve().parents[2]
COMPILERS: dict[str, Callable[[], Compiler]] = {
    "nvidia": NvidiaCompiler,
    "amd": AmdCompiler,
    "intel": IntelCompiler,
}
ROW = "{:<15} {:<13} {:>9} {:>7} {:>7} {:>9}  {}"
HEADER = ROW.format("compiler", "kernel", "registers", "spill B", "stack B", "compile s", "details")


def main(argv: list[str] | None = None) -> int:
    arguments = parse_arguments(argv)
    try:
        if arguments.install_nvidia:
            install_compiler()
        if not arguments.scenes:
            return 0
        compilers = {vendor: COMPILERS[vendor]() for vendor in arguments.vendor}
        # The launcher builds the jar if it is stale.
        run_command([ROOT / "tools/diopter", "--version"], SetupError)
        error_count = 0
        for scene in arguments.scenes:
            with tempfile.TemporaryDirectory() as temporary_directory:
                directory = Path(temporary_directory)
                export_kernels(scene, arguments.tune, directory)
                print(f"{scene}\n{HEADER}", flush=True)
                for vendor, compiler in compilers.items():
                    for source_file in sorted(directory.glob(f"{vendor}/*.cl"), reverse=True):
                        error_count += not report_program(vendor, compiler, source_file)
                if arguments.output:
                    shutil.copytree(directory, arguments.output / scene.name, dirs_exist_ok=True)
    except SetupError as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    return 1 if error_count else 0


def parse_arguments(argv: list[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="kernel-stats",
        description="Compiles the kernels of each scene as a GPU would, and prints their"
        " registers, spills and stack per work item, and each program's compile time.",
        epilog="Exits 1 on a compile error, and 2 on a missing compiler or invalid input.",
    )
    parser.add_argument("scenes", metavar="SCENE", type=Path, nargs="*")
    parser.add_argument(
        "--vendor", type=parse_vendors, default=list(COMPILERS), help="default: nvidia,amd,intel"
    )
    parser.add_argument(
        "--tune",
        metavar="KNOB=VALUE",
        type=lambda text: text.split(","),
        action="extend",
        default=[],
        help="as for diopter render",
    )
    parser.add_argument(
        "--output", metavar="DIRECTORY", type=Path, help="keep the sources, PTX and assembly"
    )
    parser.add_argument(
        "--install-nvidia",
        action="store_true",
        help="download NVIDIA's non-free compiler into ~/.cache, with Debian's apt and with pip",
    )
    arguments = parser.parse_args(argv)
    if not arguments.scenes and not arguments.install_nvidia:
        parser.error("give at least one SCENE")
    return arguments


def parse_vendors(text: str) -> list[str]:
    vendors = text.split(",")
    if not set(vendors) <= set(COMPILERS):
        raise argparse.ArgumentTypeError(f"expected a list of {', '.join(COMPILERS)}, got {text!r}")
    return vendors


def export_kernels(scene: Path, settings: list[str], output_directory: Path) -> None:
    java_home = os.environ.get("JAVA_HOME")
    java = Path(java_home, "bin/java") if java_home else "java"
    entry_point = ["-cp", str(ROOT / "target/diopter.jar"), "diopter.cli.KernelExportMain"]
    run_command([java, *entry_point, scene, output_directory, *settings], SetupError)


def report_program(vendor: str, compiler: Compiler, source_file: Path) -> bool:
    """Prints a row for each kernel, or the error. Returns whether the program compiled."""
    options = source_file.with_suffix(".cl.options").read_text().split()
    start_time = time.monotonic()
    try:
        kernels = compiler.compile_program(source_file, options)
        if not kernels:
            raise CompileError("the compiler's output lists no kernel")
    except CompileError as error:
        print(f"error: {source_file.name} for {vendor}: {error}", file=sys.stderr)
        return False
    seconds = f"{time.monotonic() - start_time:.1f}"
    for kernel in kernels:
        sizes = (kernel.register_count, kernel.spill_bytes, kernel.stack_bytes)
        label = f"{vendor} {compiler.target}"
        print(ROW.format(label, kernel.name, *sizes, seconds, kernel.details), flush=True)
    return True
