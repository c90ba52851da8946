import type { ComponentChildren } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import "./menu.css";

interface MenuProps {
  /** What the button is called, if its face does not say. */
  label?: string;
  face: ComponentChildren;
  class?: string;
  /** Links and buttons. */
  children: ComponentChildren;
}

const MARGIN = 6;

/** A button that drops a list of links and buttons, above any panel that scrolls. */
export function Menu({ label, face, class: classes, children }: MenuProps) {
  const id = useId();
  const button = useRef<HTMLButtonElement>(null);
  const [place, setPlace] = useState<Record<string, string>>();
  function toggle({ newState }: ToggleEvent): void {
    const box = button.current?.getBoundingClientRect();
    if (!box || newState !== "open") return;
    setPlace({
      right: `${Math.max(MARGIN, Math.min(innerWidth - box.right, innerWidth - 220))}px`,
      ...(box.top < innerHeight / 2
        ? { top: `${box.bottom + MARGIN}px` }
        : { bottom: `${innerHeight - box.top + MARGIN}px` }),
    });
  }
  return (
    <>
      <button ref={button} type="button" class={classes} aria-label={label} popovertarget={id}>
        {face}
      </button>
      {/* biome-ignore lint/a11y: the clicks are those of the links and buttons inside */}
      <div
        id={id}
        class="panel menu"
        popover="auto"
        style={place}
        onBeforeToggle={toggle}
        onClick={({ currentTarget }) => currentTarget.hidePopover()}
      >
        {place && children}
      </div>
    </>
  );
}
