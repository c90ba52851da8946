import { useRef, useState } from "preact/hooks";
import { copyText } from "./clipboard";
import "./link-row.css";

export function LinkRow({ label, link }: { label: string; link: string }) {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  const copy = () => {
    field.current?.select();
    setCopied(copyText(link));
  };
  return (
    <div class="link-row">
      <label class="field">
        <span class="capitals">{label}</span>
        <input
          ref={field}
          readOnly
          value={link}
          onClick={({ currentTarget }) => currentTarget.select()}
        />
      </label>
      <button type="button" class="button planned" onClick={copy}>
        {copied ? "Copied" : "Copy"}
      </button>
    </div>
  );
}
