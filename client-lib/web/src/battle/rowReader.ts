/** Takes the numbers of packed rows in order. Past the end, each is 0. */
export class RowReader {
  private readonly numbers: number[];
  private place = 0;

  constructor(numbers: number[]) {
    this.numbers = numbers;
  }

  readonly next = (): number => this.numbers[this.place++] ?? 0;

  hasMore(): boolean {
    return this.place < this.numbers.length;
  }

  list<Item>(length: number, read: () => Item): Item[] {
    return Array.from({ length }, read);
  }
}
