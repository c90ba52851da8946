/** A box for each point, filled while it lasts. The figure is always given beside it. */
export function Pips({ left, full, round }: { left: number; full: number; round?: boolean }) {
  return (
    <span class={round ? "pips round" : "pips"} style={{ "--count": full }} aria-hidden="true">
      {Array.from({ length: full }, (_, pip) => (
        <i key={pip} class={pip < left ? "lit" : ""} />
      ))}
    </span>
  );
}
