import { Icon } from "../art/Icon";
import { useBattle } from "../battle/battle";
import { RuleLink } from "../explain/RuleLink";
import { emptyMapReason } from "../words/fog";

/** Tells a spectator why the map is empty. */
export function FogNotice() {
  const { scene, viewer } = useBattle();
  const reason = emptyMapReason(scene.value, viewer.value);
  if (!reason) return null;
  return (
    <p class="delay">
      <Icon name="eye" />
      <span>
        <strong>Fog of war.</strong> {reason} <RuleLink rule="4.7" />
      </span>
    </p>
  );
}
