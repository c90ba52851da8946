import { useRef } from "preact/hooks";

interface FileButtonProps {
  label: string;
  multiple?: boolean;
  pick: (files: File[]) => void;
}

/** It takes any file, since phones grey out the endings that they do not know, such as .yaml. */
export function FileButton({ label, multiple, pick }: FileButtonProps) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" class="button" onClick={() => input.current?.click()}>
        {label}
      </button>
      <input
        ref={input}
        type="file"
        hidden
        multiple={multiple}
        onChange={({ currentTarget }) => {
          pick([...(currentTarget.files ?? [])]);
          // So that the same file can be picked again once it is mended.
          currentTarget.value = "";
        }}
      />
    </>
  );
}
