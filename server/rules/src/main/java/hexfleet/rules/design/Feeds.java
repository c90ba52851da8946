package hexfleet.rules.design;

import static java.util.Objects.requireNonNull;

import hexfleet.rules.form.Words;
import hexfleet.rules.ship.Locker;
import hexfleet.rules.ship.ShipSystem;
import hexfleet.rules.weapon.Magazine;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Joins each weapon to its ammunition: its own, or the magazines that name it (§9.6). */
final class Feeds {
  private Feeds() {}

  /**
   * @param entries those that take a cell, so that their indexes are the card's
   * @param complete whether every entry of the file is among them, or one might be the gun or the
   *     magazine that seems to be missing
   */
  static List<Locker> lockers(List<Entry> entries, boolean complete) {
    List<Locker> lockers = new ArrayList<>();
    for (int i = 0; i < entries.size(); i++) {
      int holder = i;
      system(entries.get(i))
          .load()
          .forEach(
              (kind, rounds) ->
                  lockers.add(new Locker(holder, kind, rounds, fed(entries, holder, kind))));
    }
    if (complete) {
      entries.forEach(entry -> checkMagazine(entry, entries));
      for (int i = 0; i < entries.size(); i++) {
        checkFed(entries, i, lockers);
      }
    }
    return List.copyOf(lockers);
  }

  private static List<Integer> fed(List<Entry> entries, int holder, String kind) {
    if (!(system(entries.get(holder)) instanceof Magazine magazine)) {
      return List.of(holder);
    }
    List<String> guns = gunIds(entries);
    List<String> named =
        magazine.feeds().stream().flatMap(id -> Words.idAmong(guns, id).stream()).toList();
    return IntStream.range(0, entries.size())
        .filter(
            i ->
                named.contains(entries.get(i).id())
                    && system(entries.get(i)).ammunition().equals(kind))
        .boxed()
        .toList();
  }

  private static void checkMagazine(Entry entry, List<Entry> entries) {
    if (!(system(entry) instanceof Magazine magazine)) {
      return;
    }
    List<String> guns = gunIds(entries);
    List<String> strangers =
        magazine.feeds().stream()
            .filter(id -> Words.idAmong(guns, id).isEmpty())
            .map(id -> "\"" + id + "\"")
            .toList();
    if (!strangers.isEmpty()) {
      String allowed =
          guns.isEmpty() ? "give a railgun an id first" : "it can feed " + Words.oneOf(guns);
      entry
          .fields()
          .error("feeds", "no railgun has the id " + Words.oneOf(strangers) + ": " + allowed);
    }
  }

  private static void checkFed(List<Entry> entries, int gun, List<Locker> lockers) {
    Entry entry = entries.get(gun);
    boolean magazinesSound =
        entries.stream()
            .filter(other -> system(other) instanceof Magazine)
            .allMatch(other -> other.fields().isSound("rounds", "feeds"));
    if (drawsOnMagazine(entry)
        && magazinesSound
        && entry.fields().isSound("mount", "id")
        && lockers.stream().noneMatch(locker -> locker.feeds().contains(gun))) {
      entry
          .fields()
          .error(
              "type",
              entry.name()
                  + " has no ammunition: list its id in the feeds of a magazine with "
                  + system(entry).ammunition());
    }
  }

  private static List<String> gunIds(List<Entry> entries) {
    return entries.stream()
        .filter(gun -> drawsOnMagazine(gun) && !gun.id().isEmpty())
        .map(Entry::id)
        .toList();
  }

  private static boolean drawsOnMagazine(Entry entry) {
    return !system(entry).ammunition().isEmpty() && system(entry).load().isEmpty();
  }

  private static ShipSystem system(Entry entry) {
    return requireNonNull(entry.part().system());
  }
}
