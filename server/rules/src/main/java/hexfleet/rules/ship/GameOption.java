package hexfleet.rules.ship;

/** The rule options that a battle may be set up with. */
public enum GameOption {
  NO_SCREENS("Ablative armour in place of screens: 6 more hull boxes a level (§8.7)."),
  TORPEDOES_ONLY("Torpedo salvos in place of main batteries (§8.7)."),
  GATLING_TRIPLE_RANGE("A gatling's difficulty counts 3 × range, not 2 × (§10.2)."),
  KROOZER_ARMOUR_6("Armour over 6, such as the Kroozer's prow, counts as 6 (§13).");

  private final String description;

  GameOption(String description) {
    this.description = description;
  }

  public String description() {
    return description;
  }
}
