import { computed, signal } from "@preact/signals";
import { type Box, clamp, middleOf, ORIGIN, type Point } from "../geometry/plane";

/** The map point at the middle of the screen, and pixels to a map unit. */
interface View extends Point {
  scale: number;
}

/** In pixels: the strip along the top of the map that notices may cover. */
export const NOTICE_HEIGHT = 40;
export const ZOOM_STEP = 1.35;
const LEAST_SCALE = 0.15;
const MOST_SCALE = 2.5;
const MOST_FITTED_SCALE = 1.05;
/** A follower leaves the view alone until a fit would change its scale by this much. */
const SLACK = 1.25;
const REST_MS = 150;

export class Camera {
  readonly view = signal<View>({ ...ORIGIN, scale: 1 });
  readonly size = signal({ width: 0, height: 0 });
  readonly scale = computed(() => this.view.value.scale);
  /** Where the view last stopped, or is gliding to. */
  private readonly resting = signal(this.view.value);
  /** The screen at rest, in pixels from the map's origin. Text is laid out for this, not per frame. */
  readonly restingScreen = computed((): Box => {
    const { x, y } = this.resting.value;
    const { width, height } = this.size.value;
    const scale = this.scale.value;
    return { x: x * scale - width / 2, y: y * scale - height / 2, width, height };
  });
  /** The view keeps the fleets in frame until the player moves it. */
  readonly following = signal(true);
  /** How far the middle of the screen may roam. */
  bounds?: Box;
  private frame = 0;
  private restTimer = 0;

  toScreen({ x, y }: Point): Point {
    const view = this.view.value;
    const { width, height } = this.size.value;
    return { x: (x - view.x) * view.scale + width / 2, y: (y - view.y) * view.scale + height / 2 };
  }

  toMap({ x, y }: Point): Point {
    const view = this.view.value;
    const { width, height } = this.size.value;
    return { x: view.x + (x - width / 2) / view.scale, y: view.y + (y - height / 2) / view.scale };
  }

  shows(point: Point, margin = 0): boolean {
    const { x, y } = this.toScreen(point);
    const { width, height } = this.size.value;
    return x >= margin && y >= margin && x <= width - margin && y <= height - margin;
  }

  /** In pixels. */
  pan(across: number, down: number): void {
    const { x, y, scale } = this.view.value;
    this.steer({ x: x - across / scale, y: y - down / scale, scale });
  }

  /** Keeps the screen point `about` still. */
  zoom(factor: number, about?: Point): void {
    const view = this.view.value;
    const scale = clamp(view.scale * factor, LEAST_SCALE, MOST_SCALE);
    const still = about ? this.toMap(about) : view;
    const kept = view.scale / scale;
    this.steer({
      x: still.x + (view.x - still.x) * kept,
      y: still.y + (view.y - still.y) * kept,
      scale,
    });
  }

  centreOn({ x, y }: Point, ms: number): void {
    this.glide({ x, y, scale: this.scale.value }, ms);
  }

  scaleToFit({ width, height }: Box): number {
    const size = this.size.value;
    return clamp(
      Math.min(size.width / width, (size.height - NOTICE_HEIGHT) / height),
      LEAST_SCALE,
      MOST_FITTED_SCALE,
    );
  }

  fit(box: Box, ms: number): void {
    const { x, y } = middleOf(box);
    const scale = this.scaleToFit(box);
    this.glide({ x, y: y - NOTICE_HEIGHT / 2 / scale, scale }, ms);
  }

  /** Whether the view is still good enough for `box`, whose margin is `spare` map units. */
  frames(box: Box, spare: number): boolean {
    const corners = [
      { x: box.x + spare, y: box.y + spare },
      { x: box.x + box.width - spare, y: box.y + box.height - spare },
    ];
    return (
      this.scaleToFit(box) < this.scale.value * SLACK &&
      corners.every((at) => this.shows(at, NOTICE_HEIGHT))
    );
  }

  private steer({ x, y, scale }: View): void {
    cancelAnimationFrame(this.frame);
    const box = this.bounds ?? { x, y, width: 0, height: 0 };
    this.following.value = false;
    this.view.value = {
      x: clamp(x, box.x, box.x + box.width),
      y: clamp(y, box.y, box.y + box.height),
      scale,
    };
    clearTimeout(this.restTimer);
    this.restTimer = window.setTimeout(() => {
      this.resting.value = this.view.value;
    }, REST_MS);
  }

  private glide(to: View, ms: number): void {
    cancelAnimationFrame(this.frame);
    this.resting.value = to;
    const from = this.view.value;
    const start = performance.now();
    const step = () => {
      const done = ms ? Math.min((performance.now() - start) / ms, 1) : 1;
      const eased = done * done * (3 - 2 * done);
      const mix = (key: keyof View) => from[key] + (to[key] - from[key]) * eased;
      this.view.value = { x: mix("x"), y: mix("y"), scale: mix("scale") };
      if (done < 1) this.frame = requestAnimationFrame(step);
    };
    step();
  }
}
