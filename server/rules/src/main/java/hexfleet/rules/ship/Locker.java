package hexfleet.rules.ship;

import java.util.List;

/** Ammunition of one kind that a system holds, and the systems that draw on it. */
public record Locker(int system, String kind, int rounds, List<Integer> feeds) {}
