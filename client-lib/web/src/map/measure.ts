import { signal } from "@preact/signals";
import type { Hex } from "../geometry/hex";

/** A line between two hexes. Its far end is also the keyboard's cursor on the map. */
export class Measure {
  /** Absent while the ruler is put away. */
  readonly line = signal<{ from: Hex; to: Hex }>();

  constructor(private readonly start: () => Hex) {}

  toggle(): void {
    const from = this.start();
    this.line.value = this.line.value ? undefined : { from, to: from };
  }

  reach(to: Hex): void {
    const line = this.line.value;
    if (line && (line.to.q !== to.q || line.to.r !== to.r)) this.line.value = { ...line, to };
  }

  /** Measures onwards from the far end. */
  anchor(): void {
    const to = this.line.value?.to;
    if (to) this.line.value = { from: to, to };
  }
}
