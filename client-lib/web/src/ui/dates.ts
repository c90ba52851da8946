const CLOCK = new Intl.DateTimeFormat(undefined, {
  hour: "2-digit",
  minute: "2-digit",
  hourCycle: "h23",
});
const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });

export function timeText(ms: bigint): string {
  return CLOCK.format(Number(ms));
}

export function dayText(ms: bigint): string {
  return DAY.format(Number(ms));
}

export function momentText(ms: bigint): string {
  return `${dayText(ms)}, ${timeText(ms)}`;
}
