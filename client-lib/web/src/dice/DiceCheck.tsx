import { Icon } from "../art/Icon";
import { useSession } from "../battle/live";
import { DiceHash } from "./DiceHash";
import type { Finding } from "./witness";

const PASSED = { look: "done", icon: "tick", title: "Dice check passed." };
const FAILED = { look: "fault", icon: "warning", title: "Dice check failed." };
const MATCHES = "The server’s secret matches the hash that this browser kept";

const WORDS: Record<Finding, typeof PASSED & { why: string }> = {
  "secret-and-value": {
    ...PASSED,
    why: `${MATCHES}, and your own random value is listed in the key of the dice.`,
  },
  secret: { ...PASSED, why: `${MATCHES} before the battle ended.` },
  late: {
    ...{ look: "", icon: "eye", title: "Dice not checked." },
    why: "This browser came after the end, so it kept no hash to hold the server to.",
  },
  "wrong-secret": {
    ...FAILED,
    why: "The server’s secret does not match the hash that it gave. It may have chosen the dice.",
  },
  "wrong-value": {
    ...FAILED,
    why: "The value listed for your seat is not the one you sent. The server may have chosen the dice.",
  },
};

export function DiceCheck() {
  const { scene, seated, witness } = useSession();
  const finding = witness.check(scene.value.dice, seated.value?.seat);
  const { look, icon, title, why } = WORDS[finding];
  return (
    <p class={`dice-check ${look}`}>
      <Icon name={icon} />
      <span>
        <strong>{title}</strong> <span class="dim">{why}</span>
        {look === PASSED.look && <DiceHash dice={scene.value.dice} />}
      </span>
    </p>
  );
}
