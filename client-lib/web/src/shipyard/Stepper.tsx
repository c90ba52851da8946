import { IconButton } from "../ui/IconButton";

interface StepperProps {
  label: string;
  /** As the file has it, which may be no number at all. */
  value: string;
  least: number;
  most: number;
  step?: number;
  /** Typing gives the text as it stands, for the server to judge. */
  change: (value: string, typed: boolean) => void;
}

export function Stepper({ label, value, least, most, step = 1, change }: StepperProps) {
  const number = Math.trunc(Number(value)) || 0;
  const move = (by: number) => change(String(Math.min(Math.max(number + by, least), most)), false);
  return (
    <div class="yard-stepper">
      <IconButton
        icon="minus"
        label={`${label}: less`}
        disabled={number <= least}
        press={() => move(-step)}
      />
      <input
        aria-label={label}
        inputMode="numeric"
        autocomplete="off"
        value={value}
        onInput={({ currentTarget }) => change(currentTarget.value, true)}
      />
      <IconButton
        icon="plus"
        label={`${label}: more`}
        disabled={number >= most}
        press={() => move(step)}
      />
    </div>
  );
}
