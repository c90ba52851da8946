package hexfleet.app.soak;

import com.sun.tools.attach.AttachNotSupportedException;
import com.sun.tools.attach.VirtualMachine;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryMXBean;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.util.regex.Pattern;
import javax.management.JMException;
import javax.management.ObjectName;
import javax.management.remote.JMXConnector;
import javax.management.remote.JMXConnectorFactory;
import javax.management.remote.JMXServiceURL;

/** Reads the memory of a child JVM that was started with {@link #JAVA_OPTION}. */
public final class MemoryGauge implements AutoCloseable {
  public static final String JAVA_OPTION = "-XX:NativeMemoryTracking=summary";

  // "Other" holds the JDK's direct buffers and also Netty's own, which the JDK's count leaves out.
  private static final Pattern DIRECT =
      Pattern.compile("Other \\(reserved=\\d+KB, committed=(\\d+)KB");

  /** In megabytes. */
  public record Reading(double heap, double direct) {}

  private final JMXConnector connector;

  @SuppressWarnings("BanJNDI") // The address is that of our own child process.
  public MemoryGauge(long pid) throws IOException, AttachNotSupportedException {
    var machine = VirtualMachine.attach(Long.toString(pid));
    try {
      connector =
          JMXConnectorFactory.connect(new JMXServiceURL(machine.startLocalManagementAgent()));
    } finally {
      machine.detach();
    }
  }

  public Reading afterCollection() throws IOException, JMException {
    var beans = connector.getMBeanServerConnection();
    var memory =
        ManagementFactory.newPlatformMXBeanProxy(
            beans, ManagementFactory.MEMORY_MXBEAN_NAME, MemoryMXBean.class);
    memory.gc();
    // As the collection left it, since floods fill the heap again faster than it can be read.
    long heap = 0;
    for (var pool : ManagementFactory.getPlatformMXBeans(beans, MemoryPoolMXBean.class)) {
      if (pool.getType() == MemoryType.HEAP) {
        heap += pool.getCollectionUsage().getUsed();
      }
    }
    var summary =
        beans.invoke(
            new ObjectName("com.sun.management:type=DiagnosticCommand"),
            "vmNativeMemory",
            new Object[] {new String[] {"summary"}},
            new String[] {String[].class.getName()});
    var direct = DIRECT.matcher(summary.toString());
    if (!direct.find()) {
      throw new IOException("No direct memory in: " + summary);
    }
    return new Reading(heap / 1048576.0, Long.parseLong(direct.group(1)) / 1024.0);
  }

  @Override
  public void close() throws IOException {
    connector.close();
  }
}
