import { batch, type Signal, signal } from "@preact/signals";
import type { YamlFile } from "./yamlFile";

const MOST_UNDOS = 200;

/** A file, with its undo and redo stacks. */
export class EditHistory {
  readonly file: Signal<YamlFile>;
  readonly past = signal<YamlFile[]>([]);
  readonly future = signal<YamlFile[]>([]);
  /** What the last change was part of, so that a typed word or a drag is undone whole. */
  private gesture?: string;

  constructor(file: YamlFile) {
    this.file = signal(file);
  }

  push(file: YamlFile, gesture?: string): void {
    if (file.equals(this.file.value)) return;
    const continued = gesture !== undefined && gesture === this.gesture;
    const past = continued ? this.past.value : [...this.past.value, this.file.value];
    this.become(file, past.slice(-MOST_UNDOS), []);
    this.gesture = gesture;
  }

  undo(): void {
    const file = this.past.value.at(-1);
    if (!file) return;
    this.become(file, this.past.value.slice(0, -1), [this.file.value, ...this.future.value]);
  }

  redo(): void {
    const [file, ...future] = this.future.value;
    if (file) this.become(file, [...this.past.value, this.file.value], future);
  }

  private become(file: YamlFile, past: YamlFile[], future: YamlFile[]): void {
    this.gesture = undefined;
    batch(() => {
      this.file.value = file;
      this.past.value = past;
      this.future.value = future;
    });
  }
}
