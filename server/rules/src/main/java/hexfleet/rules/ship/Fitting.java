package hexfleet.rules.ship;

import hexfleet.rules.form.Fields;
import hexfleet.rules.form.Words;

/** The systems that work without orders. §6.4 says what breaking each does. */
public enum Fitting implements ShipSystem {
  HELM("Turns the ship"),
  AETHER_SCREW("Gives power and speed"),
  SHIELD_GENERATOR("Holds the shields up"),
  SCREENS("Weaken main batteries"),
  FIRE_CONTROL("Aims batteries and railguns");

  private final String summary;

  Fitting(String summary) {
    this.summary = summary;
  }

  @Override
  public String type() {
    return Fields.word(this);
  }

  @Override
  public String summary() {
    return summary;
  }

  public String title() {
    return Words.capitalised(type().replace('-', ' '));
  }
}
