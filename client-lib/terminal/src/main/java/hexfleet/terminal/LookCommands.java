package hexfleet.terminal;

import static hexfleet.terminal.Command.Topic.LOOKING;
import static hexfleet.terminal.Command.first;

import hexfleet.protocol.messages.Preview;
import hexfleet.protocol.messages.Region;
import hexfleet.protocol.messages.WeaponPreview;
import java.io.IOException;
import java.util.List;

/** The commands that change nothing in the battle. */
final class LookCommands {
  private static final int USUAL_LOG = 20;

  private final Desk desk;
  private final News news;
  private final Status status;

  LookCommands(Desk desk, News news) {
    this.desk = desk;
    this.news = news;
    this.status = new Status(desk);
  }

  List<Command> all() {
    return List.of(
        new Command(
            LOOKING,
            "map [all]",
            "The map round the ships, or all of it, with your plotted courses.",
            this::map,
            first("all")),
        Command.plain(
            LOOKING, "ships", "Every ship and piece of ordnance that you know of.", status::ships),
        new Command(
            LOOKING,
            "ship [SHIP]",
            "Shows a ship, and makes it the one that commands are about.",
            this::ship,
            first(scene -> scene.wordsFor(scene.ships()))),
        new Command(
            LOOKING,
            "aim WEAPON",
            "Every shot that it has, best first, with the odds.",
            this::aim,
            first(Scene::weaponWords)),
        new Command(
            LOOKING,
            "arc WEAPON",
            "The map, with the hexes that it reaches.",
            this::arc,
            first(Scene::weaponWords)),
        Command.plain(LOOKING, "sheet", "What each of your ships will do.", status::orders),
        new Command(LOOKING, "log [COUNT]", "The latest readouts and reports again.", this::log),
        Command.plain(
            LOOKING,
            "seats",
            "Who is at the table, and who is awaited.",
            () -> new TableStatus(desk).seats()),
        Command.plain(
            LOOKING,
            "briefing",
            "The scenario, its goals and the table's terms.",
            () -> new TableStatus(desk).briefing()));
  }

  private void map(Words words) throws IOException, Mistake {
    boolean all = words.take("all");
    words.end();
    new HexMap(desk.scene(), desk.preview(), Region.getDefaultInstance()).print(desk.screen, all);
  }

  private void ship(Words words) throws IOException, Mistake {
    Scene scene = desk.scene();
    int ship =
        words.isEmpty() ? desk.focused().getId() : words.next("ship", scene.ships(), scene::names);
    words.end();
    desk.focusOn(ship);
    status.ship(desk.focused());
  }

  private void aim(Words words) throws IOException, Mistake {
    desk.commanded();
    Scene.Weapon weapon = desk.weapon(words);
    words.end();
    WeaponPreview preview = Shots.of(desk.preview(), weapon);
    if (preview.hasUnready()) {
      throw new Mistake(Text.sentence(preview.getUnready()));
    }
    Scene scene = desk.scene();
    desk.screen.heading(weapon.card().getName() + ": " + weapon.card().getSummary());
    desk.screen.table(
        preview.getChoicesList().stream()
            .map(
                choice ->
                    List.of(
                        Text.joined(
                            " ",
                            "fire " + weapon.number(),
                            Shots.words(scene, weapon.card(), choice.getOrder())),
                        Shots.outlook(scene, choice)))
            .toList());
    if (preview.getChoicesCount() == 0) {
      desk.screen.detail("It has nothing to aim at.");
    }
  }

  private void arc(Words words) throws IOException, Mistake {
    Scene.Weapon weapon = desk.weapon(words);
    words.end();
    Preview preview = desk.preview();
    new HexMap(desk.scene(), preview, Shots.of(preview, weapon).getArc()).print(desk.screen, false);
  }

  private void log(Words words) throws Mistake {
    int count = words.isEmpty() ? USUAL_LOG : words.number("count");
    words.end();
    news.retell(count);
  }
}
