import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { pageHash } from "../app/route";
import { useBattle } from "../battle/battle";
import { useSession } from "../battle/live";
import { Until, WeaponMode } from "../gen/hexfleet/orders_pb";
import { phone } from "../ui/media";
import { Problem } from "../ui/Problem";
import { useAction } from "../ui/useAction";
import { useGuard } from "../ui/useGuard";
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

  // The game stops after a shot, so that its dice can be looked at, and while the ship is off
  // course. Otherwise it runs to the next shot.
  useLayoutEffect(() => {
    if (!current) return;
    sheet.runUntil(current.id === "ordered" || current.astray ? Until.NEXT_PHASE : Until.CONTACT);
    if (current.astray) selection.attend("helm");
  }, [current?.id, scene.value.phase]);

  // Commit keeps the focus once it has been pressed, and must not take an Enter meant for Next.
  useLayoutEffect(() => {
    if (!next) return;
    const pressed = (event: KeyboardEvent) => {
      const target = event.target as HTMLElement;
      if (event.key !== "Enter" || event.repeat || !target.matches("body, .commit")) return;
      event.preventDefault();
      target.blur();
      next();
    };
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
      {lesson?.astray && scene.value.phase > 0 && <StartAgain />}
    </section>
  );
}

/** The lesson that is left is resigned, or it would stay among the player's battles. */
function StartAgain() {
  const session = useSession();
  const { busy, problem, run } = useAction();
  const start = async () => {
    await session.act({ case: "resign", value: {} });
    location.hash = pageHash("learn");
  };
  return (
    <>
      <button
        type="button"
        class="button"
        disabled={busy}
        onClick={() => run(start)}
        {...useGuard()}
      >
        Start again
      </button>
      <Problem text={problem} />
    </>
  );
}
