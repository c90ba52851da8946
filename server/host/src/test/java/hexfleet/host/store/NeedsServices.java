package hexfleet.host.store;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;

/** For a test that needs the PostgreSQL and NATS of scripts/services. */
@Retention(RetentionPolicy.RUNTIME)
@EnabledIfEnvironmentVariable(
    named = "HEXFLEET_TEST_DATABASE",
    matches = ".+",
    disabledReason = "It needs PostgreSQL: run it under scripts/services run")
public @interface NeedsServices {}
