import { useId } from "preact/hooks";

export interface Option<Value> {
  value: Value;
  label: string;
  hint?: string;
}

interface SegmentedProps<Value> {
  label: string;
  options: Option<Value>[];
  value: Value | undefined;
  change: (value: Value) => void;
}

/** A row of radio buttons. */
export function Segmented<Value>({ label, options, value, change }: SegmentedProps<Value>) {
  const group = useId();
  return (
    <div class="segmented" role="radiogroup" aria-label={label}>
      {options.map((option) => (
        <label key={option.label} title={option.hint}>
          <input
            type="radio"
            name={group}
            checked={option.value === value}
            onChange={() => change(option.value)}
          />
          {option.label}
        </label>
      ))}
    </div>
  );
}
