package hexfleet.bots;

import hexfleet.rules.ship.Ship;
import java.util.ArrayList;
import java.util.List;

/**
 * The fight round one ship, played through with mean damage in place of dice. Unlike {@link
 * Crossfire}, it knows that guns gang up on one ship, and that a ship lost early stops firing.
 */
final class Reckoning {
  /** Only the nearest ships of each fleet take part, which bounds the work in a great battle. */
  private static final int MOST_A_SIDE = 6;

  /** This share of a ship's value is won by the kill, and the rest by the damage on the way. */
  private static final double KILL_SHARE = 0.25;

  /** The boxes that a typical hit takes, which sets how widely damage strays from its mean. */
  private static final int GRAIN = 4;

  /** A later shot is taken to be waited for only if it is this much better. */
  private static final double WORTH_WAITING = 1.35;

  /** One ship's fire at another. */
  private record Aim(Party target, Exchange fire) {}

  /** A ship, and how it fares while a balance is worked out. */
  private static final class Party {
    final Combatant who;
    final boolean friend;
    final List<Aim> aims = new ArrayList<>();
    Ship[] track;

    /** By arm and phase. */
    boolean[][] fires = new boolean[0][];

    /** The mean share of it that has been shot away, which may pass 1. */
    double lost;

    /** The chance that it is in play: with this phase's fire so far, and before it. */
    double afloat;

    double firing;

    Party(Combatant who, Ship[] track, boolean friend) {
      this.who = who;
      this.track = track;
      this.friend = friend;
    }
  }

  private final Situation situation;
  private final Party own;
  private final List<Party> parties = new ArrayList<>();

  /**
   * @param foes one way that the enemy may move
   */
  Reckoning(Situation situation, Combatant ship, List<Situation.Passage> foes) {
    this.situation = situation;
    own = new Party(ship, new Ship[0], true);
    for (Situation.Passage friend : Situation.nearest(situation.friends, ship.ship, MOST_A_SIDE)) {
      if (friend.who() != ship) {
        parties.add(new Party(friend.who(), friend.track(), true));
      }
    }
    List<Party> friends = List.copyOf(parties);
    for (Situation.Passage passage : Situation.nearest(foes, ship.ship, MOST_A_SIDE)) {
      Party foe = new Party(passage.who(), passage.track(), false);
      parties.add(foe);
      for (Party friend : friends) {
        aim(friend, foe);
        aim(foe, friend);
      }
    }
    parties.forEach(this::time);
    parties.add(own);
  }

  /** What the enemy loses less what the fleet does, in points, if the ship follows this track. */
  double balance(Ship[] track) {
    own.track = track;
    own.aims.clear();
    for (Party party : parties) {
      party.lost = 0;
      party.afloat = 1;
      if (!party.friend) {
        aim(own, party);
        boolean changed = party.aims.removeIf(aim -> aim.target == own);
        if (aim(party, own) || changed) {
          time(party);
        }
      }
    }
    time(own);
    double balance = 0;
    for (int phase = situation.firstPhase; phase <= situation.horizon; phase++) {
      for (Party party : parties) {
        party.firing = party.afloat;
      }
      for (Party party : parties) {
        double weight =
            situation.certainty[phase] * (party.friend ? 1 : -situation.doctrine.caution());
        for (int arm = 0; arm < party.fires.length; arm++) {
          balance += party.fires[arm][phase] ? weight * fire(party, arm, phase) : 0;
        }
      }
    }
    return balance;
  }

  /** Whether the firer ever has a shot. */
  private boolean aim(Party firer, Party target) {
    Exchange fire =
        new Exchange(situation, firer.who).at(target.who, firer.track, target.track, !firer.friend);
    return fire.hasShot() && firer.aims.add(new Aim(target, fire));
  }

  /** An arm fires at its first chance in a round that no later one clearly betters. */
  private void time(Party party) {
    party.fires =
        new boolean[party.aims.isEmpty() ? 0 : party.who.arms.size()][situation.horizon + 1];
    for (int arm = 0; arm < party.fires.length; arm++) {
      boolean once = party.who.arms.get(arm).weapon().rate().together();
      int chosen = -1;
      double later = 0;
      for (int phase = situation.horizon; phase >= situation.firstPhase; phase--) {
        if (phase == situation.roundEnd) {
          chosen = -1;
          later = 0;
        }
        double now = 0;
        for (Aim aim : party.aims) {
          now = Math.max(now, aim.fire.shot(arm, phase));
        }
        if (now > 0 && (!once || now * WORTH_WAITING >= later)) {
          if (once && chosen >= 0) {
            party.fires[arm][chosen] = false;
          }
          party.fires[arm][phase] = true;
          chosen = phase;
        }
        later = Math.max(later, now);
      }
    }
  }

  /** Lands one arm's shot on the target where it tells most, and gives its worth. */
  private static double fire(Party firer, int arm, int phase) {
    Aim best = null;
    double most = 0;
    for (Aim aim : firer.aims) {
      double keen = aim.fire.shot(arm, phase) * aim.target.afloat * (1 + aim.target.lost);
      if (keen > most) {
        best = aim;
        most = keen;
      }
    }
    if (best == null) {
      return 0;
    }
    Party target = best.target;
    double worth = firer.firing * best.fire.shot(arm, phase);
    double was = target.afloat;
    target.lost += worth / target.who.value;
    target.afloat = survival(target);
    return (1 - KILL_SHARE) * worth * (was + target.afloat) / 2
        + KILL_SHARE * (was - target.afloat) * target.who.value;
  }

  /** A smooth step through an even chance where the mean damage is just enough. */
  private static double survival(Party party) {
    int boxes = party.who.ship.condition().hull() + party.who.ship.condition().shield();
    double deviation = Math.sqrt(party.lost * GRAIN / boxes);
    double x = Math.max(0, Math.min(1, 0.5 + (party.lost - 1) / (4 * deviation)));
    return 1 - x * x * (3 - 2 * x);
  }
}
