package hexfleet.host.wire;

import hexfleet.protocol.messages.FireChoice;
import hexfleet.protocol.messages.FireOdds;
import hexfleet.protocol.messages.Preview;
import hexfleet.protocol.messages.PreviewRequest;
import hexfleet.protocol.messages.Refusal;
import hexfleet.protocol.messages.ShipPlan;
import hexfleet.protocol.messages.TrackLine;
import hexfleet.protocol.messages.WeaponPreview;
import hexfleet.rules.odds.Odds;
import hexfleet.rules.preview.Outlook;
import hexfleet.rules.preview.Prospect;
import hexfleet.rules.preview.WeaponPlan;
import hexfleet.rules.resolve.Forecast;
import hexfleet.rules.resolve.Helmsman;
import hexfleet.rules.resolve.Objection;
import hexfleet.rules.resolve.Refused;
import hexfleet.rules.resolve.Track;
import hexfleet.rules.resolve.Waypoint;
import hexfleet.rules.ship.Card;
import hexfleet.rules.ship.Handling;
import hexfleet.rules.ship.House;
import hexfleet.rules.ship.Ship;
import hexfleet.rules.ship.Standing;
import hexfleet.rules.view.View;
import java.util.List;
import java.util.Optional;

/** An outlook as a message, in one audience's ids. */
record PreviewWriter(Numbering numbering) {
  Preview.Builder write(Outlook outlook, PreviewRequest request) {
    View view = outlook.view();
    Preview.Builder preview =
        Preview.newBuilder()
            .setRequest(request.getRequest())
            .setRound(view.now().round())
            .setPhase(view.now().phase())
            .setFocus(request.getFocus());
    if (view.result() != null) {
      return preview;
    }
    Refused refused = outlook.refused();
    if (refused != null) {
      preview.setRefusal(new OrderCodec(numbering).write(refused, request.getShipsList()));
    }
    outlook.plans().forEach(plan -> preview.addPlans(plan(plan, view.setup().house())));
    outlook.tracks().forEach(track -> preview.addTracks(track(track)));
    view.enemies().forEach(enemy -> preview.addTracks(line(enemy.id(), outlook.courseOf(enemy))));
    outlook
        .weaponsOf(numbering.idOf(request.getFocus()))
        .forEach(weapon -> preview.addWeapons(weapon(weapon)));
    return request.getFog() ? preview.setUnseen(SetupWriter.region(outlook.unseen())) : preview;
  }

  private ShipPlan plan(Prospect prospect, House house) {
    Ship ship = prospect.ship();
    Handling handling = ship.card().handling();
    ShipPlan.Builder plan =
        ShipPlan.newBuilder()
            .setShip(numbering.numberOf(ship.id()))
            .setCourse(line(ship.id(), prospect.course()))
            .addAllDecisions(prospect.decisions());
    prospect.atWill().forEach(action -> plan.addAtWill(new OrderCodec(numbering).write(action)));
    prospect.launches().forEach(launch -> plan.addLaunches(choice(launch)));
    plan.getHelmBuilder()
        .setMinSpeed(ship.leastSpeed())
        .setMaxSpeed(ship.topSpeed())
        .setFullAheadSpeed(Helmsman.fullAheadSpeed(ship, house))
        .setTurnSteps(handling.turnSteps())
        .setMaxTurns(Standing.MAX_TURNS)
        .setNote(prospect.turning());
    if (ship.card().canJump()) {
      plan.getHelmBuilder().setJumpMarksNeeded(handling.jumpMarks());
    }
    Prospect.Danger danger = prospect.danger();
    if (danger != null) {
      plan.setHazard(danger.sentence()).setHazardAt(SetupWriter.position(danger.at()));
    }
    return plan.build();
  }

  private WeaponPreview weapon(WeaponPlan plan) {
    WeaponPreview.Builder weapon =
        WeaponPreview.newBuilder()
            .setSystem(plan.system())
            .setArc(SetupWriter.region(plan.arc()))
            .setRange(plan.range())
            .setShots(plan.shots())
            .setStatus(plan.status());
    Optional.ofNullable(plan.unready()).map(PreviewWriter::refusal).ifPresent(weapon::setUnready);
    plan.ammunition().ifPresent(weapon::setAmmunition);
    plan.choices().forEach(choice -> weapon.addChoices(choice(choice)));
    return weapon.build();
  }

  private FireChoice.Builder choice(WeaponPlan.Choice choice) {
    Forecast forecast = choice.forecast();
    FireChoice.Builder message =
        FireChoice.newBuilder()
            .setOrder(new OrderCodec(numbering).write(choice.action()))
            .setLabel(choice.label())
            .setRange(choice.range())
            .setWarning(forecast.warning());
    Optional.ofNullable(choice.objection())
        .map(PreviewWriter::refusal)
        .ifPresent(message::setRefusal);
    Optional.ofNullable(forecast.odds()).map(PreviewWriter::odds).ifPresent(message::setOdds);
    forecast.tracks().forEach(track -> message.addTracks(track(track)));
    return message;
  }

  private TrackLine.Builder track(Track track) {
    Ship met = track.meets();
    return line(track.arrival().id(), track.points())
        .setMeets(met == null ? 0 : numbering.numberOf(met.id()))
        .setBlast(track.makesBlast());
  }

  private TrackLine.Builder line(int unit, List<Waypoint> points) {
    TrackLine.Builder line = TrackLine.newBuilder().setUnit(numbering.numberOf(unit));
    for (Waypoint point : points) {
      line.addPointsBuilder()
          .setQ(point.course().hex().q())
          .setR(point.course().hex().r())
          .setHeading(point.course().heading().steps())
          .setRound(point.when().round())
          .setPhase(point.when().phase())
          .setTurned(point.turned());
    }
    return line;
  }

  private static Refusal refusal(Objection objection) {
    return Refusal.newBuilder()
        .setCode(objection.code())
        .setRule(objection.rule())
        .setMessage(objection.sentence().get())
        .build();
  }

  private static FireOdds odds(Odds odds) {
    FireOdds.Builder message =
        FireOdds.newBuilder()
            .setHit((float) odds.hit())
            .setHull((float) odds.hull())
            .setShield((float) odds.shield())
            .setHp((float) odds.hull() / Card.BOXES)
            .setShieldLevels((float) odds.shield() / Card.BOXES)
            .addAllFactors(odds.factors());
    odds.hits().forEach(chance -> message.addHits(chance.floatValue()));
    return message.build();
  }
}
