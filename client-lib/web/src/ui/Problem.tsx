import { Icon } from "../art/Icon";

export function Problem({ text }: { text: string }) {
  if (!text) return null;
  return (
    <p class="problem fault" role="alert">
      <Icon name="warning" />
      {text}
    </p>
  );
}
