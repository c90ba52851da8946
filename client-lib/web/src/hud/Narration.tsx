import { useMemo, useRef } from "preact/hooks";
import { useBattle } from "../battle/battle";
import { useLive } from "../battle/live";
import { sameMoment } from "../battle/scene";
import { SPECIAL_ORDERS } from "../dock/HelmCard";
import { statusOf } from "../dock/WeaponCard";
import { describe, describeShot } from "../words/contacts";
import { isQuiet, newsOf } from "../words/entries";
import { count, turnText } from "../words/format";
import { reportOf } from "../words/phrases";
import { useEntries } from "./Log";

/** Tells a screen reader the officers' reports of the phase that has just been played. */
export function Announcer() {
  const { playback, scene, viewer } = useBattle();
  const entries = useEntries();
  const playing = playback.playing.value;
  // Old reports are left in place while a quiet phase plays, or they would be read again.
  const said = useRef("");
  said.current = useMemo(() => {
    if (playing) return said.current;
    const news = entries.filter((entry) => !isQuiet(entry));
    const latest = news.at(-1)?.[0];
    return news
      .filter(([cause]) => sameMoment(latest, cause))
      .flatMap(newsOf)
      .map((event) => reportOf(event, scene.peek(), viewer.peek().side)?.text)
      .join(" ");
  }, [entries, playing]);
  return (
    <p class="spoken" aria-live="polite">
      {said.current}
    </p>
  );
}

/** Tells a screen reader when orders are due, and what each key has just done. */
export function Narration() {
  const { selection, gunnery, helm, viewer, playback } = useBattle();
  const { due } = useLive();
  const ship = playback.playing.value ? undefined : selection.commanded.value;
  const weapon = gunnery.weapon.value;
  const shot = selection.pinned.value === undefined ? undefined : gunnery.shot.value;
  const { steps, afterHexes } = helm.turn.value;
  const standing = helm.standing.value;
  const lines = ship && [
    due.value && `${due.value}. Your orders.`,
    ship.name,
    weapon && `${weapon.card.name}, ${statusOf(weapon).text}`,
    shot && `${describe(shot.unit, ship, viewer.value)}. ${describeShot(shot.weapon, shot.choice)}`,
    steps ? `Turn ${turnText(steps)} after ${count(afterHexes, "hex", "hexes")}` : "No turn",
    `Speed ${helm.speed.value.next}`,
    SPECIAL_ORDERS.find(({ value }) => value && value === standing?.special)?.label,
  ];
  const said = useRef(lines);
  said.current = lines ?? said.current;
  return (
    <div class="spoken" aria-live="polite">
      {said.current?.map((line, index) => (
        <p key={index}>{line}</p>
      ))}
    </div>
  );
}
