import type { ComponentChildren } from "preact";
import { Problem } from "./Problem";
import { useAction } from "./useAction";

interface FormProps {
  /** The words on its button. */
  action: string;
  /** The button's look. */
  tone?: "primary" | "planned" | "danger";
  /** Gets the text of a field by its name. A refusal is shown, and what was typed stays. */
  submit: (field: (name: string) => string) => Promise<unknown>;
  cancel?: () => void;
  /** What is sent besides the fields. A refusal goes when this changes. */
  subject?: unknown;
  children?: ComponentChildren;
}

export function Form({ action, tone, submit, cancel, subject, children }: FormProps) {
  const { busy, problem, run } = useAction(subject);
  return (
    <form
      class="form"
      aria-busy={busy}
      onSubmit={(event) => {
        event.preventDefault();
        const data = new FormData(event.currentTarget);
        if (!busy) run(() => submit((name) => String(data.get(name) ?? "")));
      }}
    >
      {children}
      <Problem text={problem} />
      <div class="actions">
        <button type="submit" class={`button ${tone ?? ""}`}>
          {action}
        </button>
        {cancel && (
          <button type="button" class="button" onClick={cancel}>
            Cancel
          </button>
        )}
      </div>
    </form>
  );
}
