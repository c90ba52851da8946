import { useId } from "preact/hooks";

interface FieldProps {
  label: string;
  name: string;
  hint?: string;
  type?: "password" | "search";
  defaultValue?: string;
  placeholder?: string;
  autocomplete?: string;
  required?: boolean;
  maxLength?: number;
}

/** A line of text in a Form. */
export function Field({ label, hint, type, autocomplete = "off", ...input }: FieldProps) {
  const id = useId();
  return (
    <div class="field">
      <label class="capitals" for={id}>
        {label}
      </label>
      <input
        {...input}
        id={id}
        type={type as "password"}
        autocomplete={autocomplete}
        aria-describedby={hint && `${id}-hint`}
      />
      {hint && (
        <small id={`${id}-hint`} class="dim">
          {hint}
        </small>
      )}
    </div>
  );
}
