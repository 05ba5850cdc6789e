import contextlib
import io
import os
import tempfile
import unittest
from pathlib import Path
from unittest import mock

from kernel_stats.command import main, report_program
from kernel_stats.compiler import KernelStats, run_command


class FailingCompiler:
    target = "test"

    def compile_program(self, source_file: Path, options: list[str]) -> list[KernelStats]:
        run_command(["sh", "-c", "echo undeclared identifier >&2; exit 1"])
        return [KernelStats("render", 1, 0, 0, "")]


class CommandTest(unittest.TestCase):
    def test_a_missing_compiler_exits_2_with_its_installation_command(self) -> None:
        expected = {"nvidia": "--install-nvidia", "amd": "clang-15", "intel": "intel-opencl-icd"}
        for vendor, hint in expected.items():
            with (
                self.subTest(vendor),
                tempfile.TemporaryDirectory() as empty_directory,
                mock.patch.dict(os.environ, PATH=empty_directory, XDG_CACHE_HOME=empty_directory),
                contextlib.redirect_stderr(io.StringIO()) as errors,
            ):
                self.assertEqual(main(["scene.yaml", "--vendor", vendor]), 2)
                self.assertIn(hint, errors.getvalue())

    def test_a_compile_error_is_reported_with_the_log(self) -> None:
        with (
            tempfile.TemporaryDirectory() as directory,
            contextlib.redirect_stderr(io.StringIO()) as errors,
        ):
            Path(directory, "render.cl.options").write_text("-w")
            self.assertFalse(report_program("amd", FailingCompiler(), Path(directory, "render.cl")))
        self.assertIn("render.cl for amd: sh exited with 1: undeclared", errors.getvalue())
