package hexfleet.rules.ship;

/** Whose voice the officers speak in, and how ships are drawn. It changes no rule. */
public enum Faction {
  IMPERIAL,
  CHAOS,
  ELDAR,
  ORK,
  LEAGUE
}
