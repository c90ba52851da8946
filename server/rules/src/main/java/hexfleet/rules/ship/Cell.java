package hexfleet.rules.ship;

/** A cell of a deck plan (§6.1), counted from 0 at the port side and at the bow. */
public record Cell(int column, int row) {
  public int stepsTo(Cell other) {
    return Math.abs(column - other.column) + Math.abs(row - other.row);
  }
}
