import unittest

from kernel_stats import amd, intel, nvidia
from kernel_stats.compiler import CompileError, KernelStats
from kernel_stats.nvidia_install import create_sources_list

PTXAS_LOG = """\
ptxas info    : Compiling entry function 'sortKeys' for 'sm_90'
ptxas info    : Function properties for sortKeys
    0 bytes stack frame, 0 bytes spill stores, 0 bytes spill loads
ptxas info    : Used 42 registers, used 0 barriers
ptxas info    : Compiling entry function 'trace' for 'sm_90'
ptxas info    : Function properties for trace
    2864 bytes stack frame, 336 bytes spill stores, 324 bytes spill loads
ptxas info    : Used 80 registers, used 0 barriers, 2864 bytes cumulative stack size
ptxas info    : Function properties for helper
    0 bytes stack frame, 28 bytes spill stores, 28 bytes spill loads
"""

PTX = """\
.func  (.param .align 16 .b8 func_retval0[16]) helper
(
)
;
.entry trace(
)
{
    cvta.local.u64 %SP, %SPL;
    ld.global.nc.v4.f32 {%f1, %f2, %f3, %f4}, [%rd1];
    ld.global.u32 %r1, [%rd2];
    ld.param.u64 %rd3, [trace_param_0];
    ld.f32 %f5, [%SP+272];
    st.local.u32 [%rd4], %r1;
}
.visible .entry sortKeys(
)
{
    st.global.u64 [%rd1], %rd2;
}
.func  (.param .align 16 .b8 func_retval0[16]) helper(
)
{
    ld.local.f32 %f1, [%rd1];
    ld.global.u32 %r1, [%rd2];
    ld.global.u32 %r2, [%rd3];
}
"""

AMD_ASSEMBLY = """\
amdhsa.kernels:
  - .args:
      - .address_space:  global
        .name:           photons
    .name:           trace
    .private_segment_fixed_size: 2128
    .sgpr_count:     108
    .sgpr_spill_count: 7
    .vgpr_count:     256
    .vgpr_spill_count: 3
amdhsa.version:
  - 1
"""

ZE_INFO = """\
\x7fELF\x00version: '1.20'
kernels:
  - name:            Intel_Symbol_Table_Void_Program
  - name:            sortKeys
    execution_env:
      grf_count:       128
      simd_size:       16
  - name:            trace
    execution_env:
      grf_count:       256
      simd_size:       8
    per_thread_memory_buffers:
      - type:            scratch
        usage:           spill_fill_space
        size:            2048
      - type:            global
        usage:           private_space
        size:            2752
        is_simt_thread:  true
kernels_misc_info:
  - name:            sortKeys
"""


class ParserTest(unittest.TestCase):
    def test_nvidia_counts_called_functions_with_their_kernel(self) -> None:
        no_accesses = "0 ld.local, 0 st.local, 0 of 0 ld.global are .nc (0%)"
        accesses = "2 ld.local, 1 st.local, 1 of 4 ld.global are .nc (25%)"
        self.assertEqual(
            nvidia.parse_ptxas_log(PTXAS_LOG, PTX),
            [
                KernelStats("sortKeys", 42, 0, 0, no_accesses),
                KernelStats("trace", 80, 364, 2864, accesses),
            ],
        )

    def test_amd_ignores_argument_names_and_other_lists(self) -> None:
        self.assertEqual(
            amd.parse_metadata(AMD_ASSEMBLY),
            [KernelStats("trace", 256, 12, 2128, "108 SGPRs, 7 spilled")],
        )

    def test_intel_converts_sizes_to_bytes_per_work_item(self) -> None:
        self.assertEqual(
            intel.parse_ze_info(ZE_INFO),
            [
                KernelStats("sortKeys", 128, 0, 0, "SIMD16"),
                KernelStats("trace", 256, 256, 3008, "SIMD8"),
            ],
        )

    def test_a_missing_field_is_an_error(self) -> None:
        with self.assertRaisesRegex(CompileError, "vgpr_count"):
            amd.parse_metadata(AMD_ASSEMBLY.replace(".vgpr_count", ".renamed"))

    def test_sources_list_has_each_mirror_of_the_release_once(self) -> None:
        targets = "file:/a/ stable\nfile:/a/ stable\nfile:/a/ stable-updates\nfile:/b/ sdk-stable\n"
        self.assertEqual(create_sources_list(targets, "stable"), "deb file:/a/ stable non-free\n")
