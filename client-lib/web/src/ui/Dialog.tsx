import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "./IconButton";
import "./dialog.css";

interface DialogProps {
  title: string;
  class?: string;
  close: () => void;
  children: ComponentChildren;
}

export function Dialog({ title, class: classes = "", close, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    dialog.current?.showModal();
    // Otherwise a key meant for the battle would press the dialog's first button.
    dialog.current?.focus();
  }, []);
  return (
    <dialog
      ref={dialog}
      class={`panel ${classes}`}
      aria-label={title}
      tabIndex={-1}
      closedby="any"
      onClose={close}
    >
      <h1>{title}</h1>
      {children}
      <IconButton icon="cross" label="Close" press={close} />
    </dialog>
  );
}
