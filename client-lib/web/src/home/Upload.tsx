import { create } from "@bufbuild/protobuf";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { ScenarioOffer } from "../gen/hexfleet/session_pb";
import { type SourceFile, SourceFileSchema } from "../gen/hexfleet/table_pb";
import type { Refused } from "../net/refused";
import { yardRequest } from "../shipyard/requests";
import { useSite } from "../site/siteSession";
import { downloadYaml } from "../ui/download";
import { FileButton } from "../ui/FileButton";
import { IconButton } from "../ui/IconButton";
import { Problem } from "../ui/Problem";
import example from "./example-scenario.yaml?raw";

export interface Files {
  scenarioFile: SourceFile;
  shipFiles: SourceFile[];
}

interface UploadProps {
  files?: Files;
  change: (files: Files) => void;
  accepted: (offer: ScenarioOffer) => void;
  /** The scenario in view, which gives way to what is wrong with the files. */
  children: ComponentChildren;
}

/** More than can be sent, so that a file cut off here is refused and never played. */
const READ_BYTES = 1024 * 1024;

/** A scenario file of the owner's, with the ship files that it needs. */
export function Upload({ files, change, accepted, children }: UploadProps) {
  const { link } = useSite();
  const [faults, setFaults] = useState<string[]>([]);
  const open = link.status.value === "open";
  const [checked, setChecked] = useState<Files>();
  useEffect(() => {
    setFaults([]);
    if (!files || !open || checked === files) return;
    const wanted = new AbortController();
    link.ask(yardRequest({ case: "checkScenario", value: files }), "scenarioOffer").then(
      (offer) => {
        if (wanted.signal.aborted) return;
        setChecked(files);
        accepted(offer);
      },
      ({ message }: Refused) => wanted.signal.aborted || setFaults(message.split("\n")),
    );
    return () => wanted.abort();
  }, [files, open]);

  async function pickScenario([picked]: File[]): Promise<void> {
    if (picked) change({ scenarioFile: await sourceOf(picked), shipFiles: files?.shipFiles ?? [] });
  }
  async function pickShips(picked: File[]): Promise<void> {
    const added = await Promise.all(picked.map(sourceOf));
    const kept = files?.shipFiles.filter(({ id }) => !added.some((file) => file.id === id)) ?? [];
    if (files) change({ ...files, shipFiles: [...kept, ...added] });
  }

  return (
    <>
      {faults.length ? (
        <div class="faults">
          {faults.map((fault, index) => (
            <Problem key={index} text={fault} />
          ))}
        </div>
      ) : (
        children
      )}
      <div class="actions">
        <FileButton label="Upload a scenario" pick={pickScenario} />
        {files && <FileButton label="Add ship files" multiple pick={pickShips} />}
        <button type="button" class="more-link" onClick={() => downloadYaml("example", example)}>
          Download an example
        </button>
      </div>
      {files?.shipFiles.map((file) => (
        <div key={file.id} class="uploaded">
          <span class="clip">{file.id}</span>
          <IconButton
            icon="cross"
            label={`Leave out ${file.id}`}
            press={() =>
              change({ ...files, shipFiles: files.shipFiles.filter((each) => each !== file) })
            }
          />
        </div>
      ))}
    </>
  );
}

async function sourceOf(file: File): Promise<SourceFile> {
  const content = new Uint8Array(await file.slice(0, READ_BYTES).arrayBuffer());
  return create(SourceFileSchema, { id: file.name.replace(/\.[^.]*$/, ""), content });
}
