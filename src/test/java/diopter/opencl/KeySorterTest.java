package diopter.opencl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.jocl.CL.CL_MEM_READ_WRITE;

import diopter.flat.KernelSchedule;
import diopter.testing.OpenCl;
import java.util.Arrays;
import java.util.Random;
import java.util.Set;
import org.jocl.Pointer;
import org.jocl.cl_mem;
import org.junit.jupiter.api.Test;

class KeySorterTest {
  @Test
  void keysOfEveryPhotonCountAreSortedAndTheSortIsTimed() {
    String source = KernelSource.of("sort.cl", Set.of(), OpenCl.NARROW_TREE, KernelSchedule.SERIAL);
    try (TestKernel program = new TestKernel(OpenCl.device(), source);
        Session session = program.openSession();
        LaunchQueue launches = new LaunchQueue(session)) {
      KeySorter sorter = new KeySorter(session, program.getProgram());
      for (int keyCount = 1 << 12; keyCount <= 1 << 20; keyCount *= 2) {
        long[] expected = new Random(keyCount).longs(keyCount, 0, Long.MAX_VALUE).toArray();
        long[] actual = new long[keyCount];
        cl_mem keys = session.allocate("the keys", 2L * keyCount, CL_MEM_READ_WRITE);
        session.write(keys, 0, Pointer.to(expected), 2L * keyCount);
        launches.submit(
            LaunchQueue.Kind.SORT,
            events -> sorter.enqueueSort(keys, actual.length, events),
            seconds -> {});
        session.read(keys, 0, Pointer.to(actual), 2L * keyCount);
        Arrays.sort(expected);
        assertThat(Arrays.mismatch(actual, expected)).as("of %s keys", keyCount).isEqualTo(-1);
      }
      launches.waitForAll();
      assertThat(launches.getKernelTimes().sortSeconds())
          .isPositive()
          .isEqualTo(launches.getKernelTimes().getTotalSeconds());
    }
  }
}
