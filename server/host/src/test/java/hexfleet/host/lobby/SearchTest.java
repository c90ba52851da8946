package hexfleet.host.lobby;

import hexfleet.host.net.Person;
import hexfleet.host.net.Site;
import org.junit.jupiter.api.extension.RegisterExtension;

class SearchTest extends SearchScenes {
  @RegisterExtension final Site site = new Site();

  @Override
  protected Person here() {
    return site.stranger();
  }

  @Override
  protected Person there() {
    return site.stranger();
  }
}
