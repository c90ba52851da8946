import { HOME } from "../app/route";

export function Brand() {
  return (
    <a class="brand" href={HOME}>
      <img src="./icon.svg" alt="" width="32" height="32" />
      Hexfleet
    </a>
  );
}
