import { useId } from "preact/hooks";

interface CheckProps {
  label: string;
  hint?: string;
  checked: boolean;
  disabled?: boolean;
  change: (checked: boolean) => void;
}

export function Check({ label, hint, checked, disabled, change }: CheckProps) {
  const id = useId();
  return (
    <label class="check">
      <input
        type="checkbox"
        aria-label={label}
        aria-describedby={hint && id}
        checked={checked}
        disabled={disabled}
        onChange={({ currentTarget }) => change(currentTarget.checked)}
      />
      <span>
        {label}
        {hint && (
          <small id={id} class="dim">
            {hint}
          </small>
        )}
      </span>
    </label>
  );
}
