package hexfleet.host.wire;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import hexfleet.protocol.messages.ShipCard;
import hexfleet.protocol.messages.SystemCard;
import hexfleet.rules.form.Fields;
import hexfleet.rules.map.Quarter;
import hexfleet.rules.resolve.Weapon;
import hexfleet.rules.ship.Card;
import hexfleet.rules.ship.Defences;
import hexfleet.rules.ship.Holofield;
import hexfleet.rules.ship.Mount;
import hexfleet.rules.ship.ShipClass;

/** A ship's card as a message. It leaves out the ammunition carried, which is secret (§4.7). */
public final class CardWriter {
  static final Twins<ShipClass, ShipCard.Size> SIZES =
      new Twins<>(ShipClass.class, ShipCard.Size.class, "");
  private static final Twins<Holofield, ShipCard.Holofield> HOLOFIELDS =
      new Twins<>(Holofield.class, ShipCard.Holofield.class, "");
  private static final Twins<Weapon.Control, SystemCard.Control> CONTROLS =
      new Twins<>(Weapon.Control.class, SystemCard.Control.class, "");

  /** Every snapshot has its ships' cards, and most battles have the same few. */
  private static final Cache<Card, ShipCard> WRITTEN =
      Caffeine.newBuilder().executor(Runnable::run).weakKeys().build();

  private CardWriter() {}

  public static ShipCard card(Card card) {
    return WRITTEN.get(card, CardWriter::write);
  }

  private static ShipCard write(Card card) {
    Defences defences = card.defences();
    ShipCard.Builder message =
        ShipCard.newBuilder()
            .setId(card.id())
            .setName(card.name())
            .setFaction(Fields.word(card.faction()))
            .setSize(SIZES.write(card.shipClass()))
            .setHp(card.hp())
            .setHull(card.hull())
            .setTopSpeed(card.handling().topSpeed())
            .setTurnSteps(card.handling().turnSteps())
            .setShieldLevels(defences.shields())
            .setScreens(defences.screens())
            .setHolofield(HOLOFIELDS.write(defences.holofield()))
            .setPower(card.power())
            .setPoints(card.points())
            .setDeckWidth(card.shipClass().width())
            .setDeckLength(card.shipClass().length());
    for (Quarter quarter : Quarter.values()) {
      message.addArmour(defences.armour().on(quarter));
    }
    card.mounts().forEach(mount -> message.addSystems(system(mount)));
    return message.build();
  }

  private static SystemCard system(Mount mount) {
    SystemCard.Builder message =
        SystemCard.newBuilder()
            .setName(mount.name())
            .setType(mount.system().type())
            .setSummary(mount.system().summary())
            .setColumn(mount.cell().column())
            .setRow(mount.cell().row());
    if (mount.system() instanceof Weapon weapon) {
      message.setControl(CONTROLS.write(weapon.control())).setLook(weapon.look());
      weapon
          .arc()
          .spans()
          .forEach(span -> message.addArcBuilder().setCentre(span.centre()).setWidth(span.width()));
      weapon.modes().stream().sorted().map(OrderCodec.MODES::write).forEach(message::addModes);
    }
    return message.build();
  }
}
