package hexfleet.rules.ship;

/** What protects a ship. Shields and screens are in levels. */
public record Defences(Armour armour, int shields, int screens, Holofield holofield) {
  public Defences withArmour(Armour changed) {
    return new Defences(changed, shields, screens, holofield);
  }
}
