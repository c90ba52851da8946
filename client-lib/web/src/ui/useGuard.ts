import { useMemo } from "preact/hooks";
import { controlOf, Guard } from "./guard";

/**
 * The props for a control that ends, commits or destroys something, or for a group of them. It
 * ignores presses just after it appears, and after each change of `meaning`.
 */
export function useGuard(...meaning: unknown[]) {
  const guard = useMemo(() => new Guard(), []);
  // During the render, so that the new meaning is never on screen unguarded.
  useMemo(() => guard.restart(), meaning);
  return {
    "aria-disabled": guard.closed.value || undefined,
    onClickCapture(event: MouseEvent): void {
      if (controlOf(event)) guard.admits(event);
    },
  };
}
