import type { ComponentChildren } from "preact";
import { Icon } from "../art/Icon";

/** What will be lost by going on. */
export function Caution({ children }: { children: ComponentChildren }) {
  return (
    <p class="caution">
      <Icon name="warning" />
      <span>{children}</span>
    </p>
  );
}
