package hexfleet.host.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PostgresUrlTest {
  @ParameterizedTest
  @CsvSource({
    "postgres://ann:pw@db/fleet, postgres://db:5432/fleet, ann, pw",
    "postgresql://ann:p%40w+1@my_db:6000/fleet?sslmode=require, postgres://my_db:6000/fleet, ann, p@w+1",
    "postgres://ann:a@b/c?d#e:f@[::1]:7/my%20fleet, postgres://[::1]:7/my fleet, ann, a@b/c?d#e:f",
    "postgres://db/fleet?user=ann&password=pw, postgres://db:5432/fleet, ann, pw",
    "postgres://db/fleet, postgres://db:5432/fleet,,"
  })
  void itIsReadAsHostsTypeIt(String typed, String shown, String user, String password)
      throws IOException {
    var url = PostgresUrl.parse(typed);

    assertThat(url).hasToString(shown);
    assertThat(url.settings().get("user")).isEqualTo(user);
    assertThat(url.settings().get("password")).isEqualTo(password);
  }

  @ParameterizedTest
  @CsvSource({
    "mysql://ann:hunter2@db/fleet, must be like",
    "postgres://ann:hunter2@db, must be like",
    "postgres://ann:hunter2/fleet, must be like",
    "postgres://ann:hunter2@db:99999/fleet, port from 1",
    "postgres://ann:%hunter2@db/fleet, %25",
    "postgres://ann@db/fleet?hunter2, sslmode",
    "postgres://ann:hunter2@db/fleet?socketTimeout=0, socketTimeout from 1"
  })
  void aComplaintNamesTheFaultAndNotThePassword(String typed, String fault) {
    assertThatThrownBy(() -> PostgresUrl.parse(typed))
        .hasMessageContaining(fault)
        .hasMessageNotContaining("hunter2")
        .hasNoCause();
  }
}
