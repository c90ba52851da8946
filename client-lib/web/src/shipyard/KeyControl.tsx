import { useState } from "preact/hooks";
import { type FileKey, FileKey_Kind as Kind } from "../gen/hexfleet/shipyard_pb";
import { DEGREES_PER_STEP } from "../geometry/hex";
import { Check } from "../ui/Check";
import { Segmented } from "../ui/Segmented";
import { capital } from "../words/format";
import type { Bench } from "./bench";
import { Stepper } from "./Stepper";
import { type Path, type Value, word } from "./yamlFile";

const LABELS: Record<string, string> = { su: "Size in SU", skill: "Crew skill" };
const MOST_SEGMENTS = 4;

export function keyLabel(key: string): string {
  return LABELS[key] ?? capital(key.replaceAll("-", " "));
}

interface KeyControlProps {
  bench: Bench;
  /** Of the mapping that holds the key. */
  path: Path;
  field: FileKey;
  label?: string;
  /** For a choice that changes other keys with it. */
  pick?: (choice: string) => void;
}

/** The control for one key of a file, as the server describes it. */
export function KeyControl({ bench, path, field, pick, ...given }: KeyControlProps) {
  const { key, kind, least, most, fallback } = field;
  const [typing, setTyping] = useState(false);
  const label = given.label ?? keyLabel(key);
  const here = [...path, key];
  const written = bench.file.value.value(...here);
  const value = written || (typing ? "" : fallback);
  const set = (next: Value, typed = false) => {
    setTyping(typed);
    bench.edit(
      (editor) => (next === "" ? editor.remove(here) : editor.set(here, next)),
      typed ? here.join() : undefined,
    );
  };

  if (kind === Kind.SECTION) {
    return (
      <>
        {field.keys.map((inner) => (
          <KeyControl
            key={inner.key}
            bench={bench}
            path={here}
            field={inner}
            label={`${keyLabel(inner.key)} ${key}`}
          />
        ))}
      </>
    );
  }
  if (kind === Kind.FLAG) {
    return <Check label={label} checked={/^(true|yes|on)$/.test(word(value))} change={set} />;
  }
  if (kind === Kind.LIST) {
    const listed = bench.file.value.values(...here).map(word);
    return (
      <>
        {field.choices.map((choice) => (
          <Check
            key={choice}
            label={`${label}: ${choice}`}
            checked={listed.includes(choice)}
            change={(on) =>
              set(on ? [...listed, choice] : listed.filter((each) => each !== choice))
            }
          />
        ))}
      </>
    );
  }

  const few = kind === Kind.NUMBER && most - least < MOST_SEGMENTS;
  const choices = few
    ? Array.from({ length: most - least + 1 }, (_, step) => String(least + step))
    : field.choices;
  function control() {
    if (kind === Kind.TEXT) {
      return (
        <input
          aria-label={label}
          placeholder="Optional"
          autocomplete="off"
          value={written}
          onInput={({ currentTarget }) => set(currentTarget.value, true)}
        />
      );
    }
    if (choices.length) {
      return (
        <Segmented
          label={label}
          options={choices.map((choice) => ({ value: choice, label: capital(choice) }))}
          value={word(value)}
          change={pick ?? set}
        />
      );
    }
    const range =
      kind === Kind.ANGLE ? { least: -360, most: 360, step: DEGREES_PER_STEP } : { least, most };
    return <Stepper label={label} value={value} {...range} change={set} />;
  }
  return (
    <div class="yard-key">
      <span class="dim">{label}</span>
      {control()}
    </div>
  );
}
