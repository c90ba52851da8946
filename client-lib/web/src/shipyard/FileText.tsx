import { useLayoutEffect, useRef } from "preact/hooks";
import type { FileProblem } from "../gen/hexfleet/shipyard_pb";
import type { Bench } from "./bench";
import { YamlFile } from "./yamlFile";

interface FileTextProps {
  bench: Bench;
  problems: FileProblem[];
  /** The problem whose line to go to. */
  shown?: { line: number };
}

/** The file itself, with the lines at fault marked. */
export function FileText({ bench, problems, shown }: FileTextProps) {
  const area = useRef<HTMLTextAreaElement>(null);
  const marks = useRef<HTMLOListElement>(null);
  const file = bench.file.value;
  const text = file.text ?? new TextDecoder("windows-1252").decode(file.bytes);
  const lines = text.split(/\r\n?|\n/);
  useLayoutEffect(() => {
    if (!shown) return;
    const index = Math.max(shown.line - 1, 0);
    const start = lines.slice(0, index).reduce((sum, line) => sum + line.length + 1, 0);
    area.current?.focus({ preventScroll: true });
    area.current?.setSelectionRange(start, start + (lines[index]?.length ?? 0));
    marks.current?.children[index]?.scrollIntoView({ block: "center" });
  }, [shown]);
  return (
    <div class="yard-text">
      {file.text === undefined && (
        <p class="caution">
          <span>This file is not UTF-8. Below is how it reads as Western European text.</span>
          <button type="button" class="button" onClick={() => bench.replace(YamlFile.of(text))}>
            Convert it
          </button>
        </p>
      )}
      <div class="sheet">
        <ol ref={marks} aria-hidden="true">
          {lines.map((line, index) => (
            <li key={index} class={problems.some((each) => each.line === index + 1) ? "wrong" : ""}>
              {line}
            </li>
          ))}
        </ol>
        <textarea
          ref={area}
          aria-label="The file’s text"
          spellcheck={false}
          autocapitalize="off"
          readOnly={file.text === undefined}
          value={lines.join("\n")}
          onInput={({ currentTarget }) => bench.replace(file.retyped(currentTarget.value), "text")}
        />
      </div>
    </div>
  );
}
