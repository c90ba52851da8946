import { Icon } from "../art/Icon";

interface IconButtonProps {
  icon: string;
  label: string;
  press: () => void;
  disabled?: boolean;
}

export function IconButton({ icon, label, press, disabled }: IconButtonProps) {
  return (
    <button
      type="button"
      class="square"
      aria-label={label}
      title={label}
      disabled={disabled}
      onClick={press}
    >
      <Icon name={icon} />
    </button>
  );
}
