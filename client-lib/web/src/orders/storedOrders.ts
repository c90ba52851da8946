const PREFIX = "hexfleet.orders.";

export function ordersKey(battle?: string, seat?: number): string {
  return `${PREFIX}${battle}.${seat}`;
}

/** For when a player leaves this browser: the next person at it may be their opponent. */
export function forgetAllOrders(): void {
  for (const key of Object.keys(localStorage)) {
    if (key.startsWith(PREFIX)) localStorage.removeItem(key);
  }
}
