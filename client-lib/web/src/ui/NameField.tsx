/** For someone who is about to become a guest. */
export function NameField({ name, change }: { name: string; change: (name: string) => void }) {
  return (
    <label class="field">
      <span class="capitals">Your name</span>
      <input
        value={name}
        placeholder="Optional"
        autocomplete="nickname"
        onInput={({ currentTarget }) => change(currentTarget.value)}
      />
    </label>
  );
}
