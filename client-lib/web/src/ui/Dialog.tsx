import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "./IconButton";
import { useGuard } from "./useGuard";
import "./dialog.css";

interface DialogProps {
  title: string;
  class?: string;
  close: () => void;
  children: ComponentChildren;
}

/** Its buttons and links are guarded when it opens, and when its title changes. */
export function Dialog({ title, class: classes = "", close, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const guard = useGuard(title);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  // Otherwise a key meant for what was there before would press one of the dialog's buttons.
  useLayoutEffect(() => dialog.current?.focus(), [title]);
  return (
    <dialog
      ref={dialog}
      class={`panel ${classes}`}
      aria-label={title}
      tabIndex={-1}
      closedby="any"
      onClose={close}
      {...guard}
    >
      <h1>{title}</h1>
      {children}
      <IconButton icon="cross" label="Close" press={close} />
    </dialog>
  );
}
