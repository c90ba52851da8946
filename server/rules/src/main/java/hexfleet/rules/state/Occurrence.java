package hexfleet.rules.state;

/** An event, with the audiences that saw its actor and those that saw its target. */
public record Occurrence(Event event, int actorSeenBy, int targetSeenBy) {}
