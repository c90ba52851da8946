import { useEffect, useRef, useState } from "preact/hooks";
import { useBattle } from "../battle/battle";
import { Until, WeaponMode } from "../gen/hexfleet/orders_pb";
import { phone } from "../ui/media";
import { type Lesson, lessonFor, TOPICS } from "./lessons";
import "./coach.css";

/** Tells the player of the guided battle what is going on, and the one thing to do next. */
export function Coach() {
  const battle = useBattle();
  const { playback, previews, scene, selection, sheet } = battle;
  const [read, setRead] = useState<string[]>([]);
  // The words stay as they are while a phase plays, and until the server has answered an order.
  const shown = useRef<Lesson>(undefined);
  const steady = !playback.playing.value && previews.fresh.value && !sheet.committed.value;
  if (steady) shown.current = lessonFor(battle, read);
  const lesson = shown.current;
  const current = steady ? lesson : undefined;
  const next = lesson && !lesson.task ? () => setRead([...read, lesson.id]) : undefined;

  // Weapons at will would fire by themselves, and leave nothing to learn.
  useEffect(() => {
    const ship = selection.commanded.value;
    if (!ship || scene.value.phase > 0 || sheet.committed.value) return;
    sheet.stand(ship, { modes: ship.card.systems.map(() => WeaponMode.HOLD) }, true);
  }, []);

  // The game stops after a shot, so that its dice can be looked at. Otherwise it runs to the next.
  useEffect(() => {
    if (!current || scene.value.phase === 0) return;
    sheet.runUntil(current.id === "ordered" ? Until.NEXT_PHASE : Until.CONTACT);
  }, [current?.id]);

  useEffect(() => {
    const pressed = ({ key, target }: KeyboardEvent) =>
      key === "Enter" && target === document.body && next?.();
    addEventListener("keydown", pressed);
    return () => removeEventListener("keydown", pressed);
  });

  return (
    <section class="coach" aria-label="Lesson" data-lesson={current?.id} data-cue={current?.cue}>
      <ol class="capitals">
        {TOPICS.map((topic) => (
          <li key={topic} aria-current={topic === lesson?.topic && "step"}>
            {topic}
          </li>
        ))}
      </ol>
      <p aria-live="polite" aria-atomic="true">
        {lesson?.text} <strong class="plan">{lesson?.task?.[phone.value ? 1 : 0]}</strong>
      </p>
      {next && (
        <button type="button" class="button planned" onClick={next}>
          Next <kbd>Enter</kbd>
        </button>
      )}
    </section>
  );
}
