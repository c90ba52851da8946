import { signal } from "@preact/signals";
import "./guard.css";

/** When the press now under way began. A held key or a double click is all one press. */
let pressedAt: number | undefined;
let firstClick: { at: number; control: Element | null } | undefined;
/** The text field that was last typed in, until the typing ends or pauses. */
let typing: { at: number; field: Element } | undefined;
const TYPING_PAUSE_MS = 1500;

/**
 * Keeps a control from acting on a press that was aimed at something else: one that began before
 * the control had shown its present meaning for long enough to be read.
 */
export class Guard {
  /** True while presses are ignored. */
  readonly closed = signal(false);
  private opensAt = 0;
  private timer?: ReturnType<typeof setTimeout>;

  /** Call when the control appears, or changes its meaning. */
  restart(): void {
    const time = getComputedStyle(document.documentElement).getPropertyValue("--guard-time");
    const ms = Number.parseFloat(time) * (time.endsWith("ms") ? 1 : 1000);
    this.opensAt = performance.now() + ms;
    this.closed.value = ms > 0;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.closed.value = false;
    }, ms);
  }

  /** An ignored press starts the wait again, so that hammering a key never gets through. */
  admits(event: Event): boolean {
    if (!this.closed.peek() && (pressedAt ?? event.timeStamp) >= this.opensAt) return true;
    event.preventDefault();
    event.stopPropagation();
    this.restart();
    return false;
  }
}

export function controlOf({ target }: Event): Element | null {
  return (target as Element).closest("button, a");
}

function pointerPressed(event: PointerEvent): void {
  pressedAt = event.timeStamp;
  typing = undefined;
}

function keyPressed(event: KeyboardEvent): void {
  pressedAt = event.repeat ? Number.NEGATIVE_INFINITY : event.timeStamp;
  // A held Enter would press whichever control has the focus, again and again.
  if (event.repeat && event.key === "Enter" && !(event.target instanceof HTMLTextAreaElement)) {
    event.preventDefault();
  }
}

/** When a text field vanishes, as when a battle begins, the rest of the sentence is not commands. */
function keyTyped(event: KeyboardEvent): void {
  const { target, key, timeStamp: at } = event;
  if (typing && at - typing.at > TYPING_PAUSE_MS) typing = undefined;
  if (target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement) {
    typing = ["Enter", "Escape", "Tab"].includes(key) ? undefined : { at, field: target };
  } else if (typing && !typing.field.isConnected) {
    typing.at = at;
    event.stopImmediatePropagation();
  }
}

/** The rest of a double click counts only on the control that took its first click. */
function clicked(event: MouseEvent): void {
  const control = controlOf(event);
  if (event.detail === 1) firstClick = { at: pressedAt ?? event.timeStamp, control };
  if (event.detail > 1 && firstClick) {
    pressedAt = firstClick.at;
    if (control !== firstClick.control) {
      event.preventDefault();
      event.stopPropagation();
    }
  }
  released();
}

/** A screen reader may click with no press at all. The click of a key follows its release. */
function released(): void {
  const ending = pressedAt;
  setTimeout(() => {
    if (pressedAt === ending) pressedAt = undefined;
  });
}

addEventListener("pointerdown", pointerPressed, true);
addEventListener("keydown", keyPressed, true);
addEventListener("keydown", keyTyped, true);
addEventListener("keyup", released, true);
addEventListener("click", clicked, true);
