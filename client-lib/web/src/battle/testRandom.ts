export type Random = ReturnType<typeof seeded>;

/** Repeatable choices for tests, from a linear congruential generator. */
export function seeded(seed: number) {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  function below(bound: number): number {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  }
  return { below, pick: <Item>(items: readonly Item[]) => items[below(items.length)] as Item };
}
