package hexfleet.rules.design;

import hexfleet.rules.ship.Part;
import java.util.List;
import java.util.Optional;

/**
 * A design, legal or not, with what each entry of its file became.
 *
 * @param parts absent for an entry of no known type. The rest match the design's systems
 * @param mounted how many of the parts that take a cell found one. They are the card's first mounts
 */
public record Sketch(Design design, List<Optional<Part>> parts, int mounted) {}
