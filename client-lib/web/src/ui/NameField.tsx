import { saveName } from "../app/heldSeats";

export function NameField({ name, change }: { name: string; change: (name: string) => void }) {
  return (
    <label class="field">
      <span class="capitals">Your name</span>
      <input
        value={name}
        placeholder="Optional"
        autocomplete="nickname"
        onInput={({ currentTarget }) => {
          saveName(currentTarget.value);
          change(currentTarget.value);
        }}
      />
    </label>
  );
}
