package hexfleet.rules.state;

/**
 * An event, with the audiences that saw its actor and those that saw its target. An attack's mean
 * hits are kept apart, since they tell of its orders.
 */
public record Occurrence(Event event, int actorSeenBy, int targetSeenBy, double expectedHits) {}
