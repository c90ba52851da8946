package hexfleet.host.faults;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.classic.spi.ThrowableProxyUtil;
import ch.qos.logback.core.Appender;
import ch.qos.logback.core.AppenderBase;
import org.slf4j.LoggerFactory;

/** Until closed, takes the whole log at its most talkative, in place of the console. */
public final class LogTap extends AppenderBase<ILoggingEvent> implements AutoCloseable {
  private final Logger root = (Logger) LoggerFactory.getLogger(Logger.ROOT_LOGGER_NAME);
  private final Level level = root.getLevel();
  private final Appender<ILoggingEvent> console = root.getAppender("stderr");
  private final StringBuilder text = new StringBuilder();

  public LogTap() {
    start();
    root.detachAppender(console);
    root.addAppender(this);
    root.setLevel(Level.TRACE);
  }

  public synchronized String text() {
    return text.toString();
  }

  @Override
  protected synchronized void append(ILoggingEvent event) {
    text.append(event.getFormattedMessage())
        .append(ThrowableProxyUtil.asString(event.getThrowableProxy()))
        .append('\n');
  }

  @Override
  public void close() {
    root.setLevel(level);
    root.detachAppender(this);
    root.addAppender(console);
  }
}
