package hexfleet.app;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import hexfleet.host.wire.BattleCodec;
import hexfleet.rules.state.Battle;
import hexfleet.rules.state.Contact;
import hexfleet.rules.state.Occurrence;
import java.security.SecureRandom;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The lines that docs/architecture.md draws. */
class ArchitectureTest {
  private static final JavaClasses CODE =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("hexfleet");

  private static final List<String> LAYERS =
      Stream.of(
              "protocol",
              "client",
              "terminal",
              "rules.map",
              "rules.dice",
              "rules.form",
              "rules.ship",
              "rules.odds",
              "rules.state",
              "rules.view",
              "rules.resolve",
              "rules.preview",
              "rules.weapon",
              "rules.design",
              "rules.scenario",
              "bots",
              "host.content",
              "host.wire",
              "host.budget",
              "host.store",
              "host.replay",
              "host.people",
              "host.shipyard",
              "host.room",
              "host.lobby",
              "host.admin",
              "host.net",
              "host.cluster",
              "app")
          .map(name -> "hexfleet." + name + "..")
          .toList();

  @Test
  void aPackageUsesOnlyThoseBeforeIt() {
    classes().should().resideInAnyPackage(LAYERS.toArray(String[]::new)).check(CODE);
    for (int layer = 0; layer < LAYERS.size() - 1; layer++) {
      var later = LAYERS.subList(layer + 1, LAYERS.size()).toArray(String[]::new);
      noClasses()
          .that()
          .resideInAPackage(LAYERS.get(layer))
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(later)
          .check(CODE);
    }
  }

  @Test
  void theRulesAndTheBotsKnowNoNetworkMessageClockLoggerOrFile() {
    classes()
        .that()
        .resideInAnyPackage("hexfleet.rules..", "hexfleet.bots..")
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(
            "hexfleet.rules..",
            "hexfleet.bots..",
            "java.lang..",
            "java.util..",
            "java.math",
            "java.text",
            "java.nio",
            "java.nio.charset",
            "java.security..",
            "javax.crypto..",
            "org.jspecify..")
        .check(CODE);
    noClasses()
        .that()
        .resideInAnyPackage("hexfleet.rules..", "hexfleet.bots..")
        .should()
        .dependOnClassesThat()
        .belongToAnyOf(System.class, Random.class, SecureRandom.class)
        .check(CODE);
  }

  @Test
  void onlyTheNetPackageAndTheLoadGeneratorKnowNetty() {
    noClasses()
        .that()
        .resideOutsideOfPackages("hexfleet.host.net..", "hexfleet.app.load..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("io.netty..")
        .check(CODE);
  }

  @Test
  void onlyTheClusterPackageKnowsNats() {
    noClasses()
        .that()
        .resideOutsideOfPackage("hexfleet.host.cluster..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("io.nats..")
        .check(CODE);
  }

  @Test
  void whatWritesMessagesNeverHoldsAWholeBattleOrKnowsAParticularWeapon() {
    noClasses()
        .that()
        .resideInAPackage("hexfleet.host.wire..")
        .and()
        .doNotBelongToAnyOf(BattleCodec.class)
        .should()
        .dependOnClassesThat()
        .belongToAnyOf(Battle.class, Occurrence.class, Contact.class)
        .orShould()
        .dependOnClassesThat()
        .resideInAPackage("hexfleet.rules.weapon..")
        .check(CODE);
  }
}
