import { signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { useEffect } from "preact/hooks";

/** A screen whose script is fetched when it is first shown. */
export function lazy<Props extends object>(load: () => Promise<FunctionComponent<Props>>) {
  const loaded = signal<FunctionComponent<Props>>();
  return (props: Props) => {
    useEffect(() => {
      load().then(
        (screen) => {
          loaded.value = screen;
        },
        () => {
          loaded.value = NotLoaded;
        },
      );
    }, []);
    const Screen = loaded.value;
    return Screen ? <Screen {...props} /> : null;
  };
}

/** The network is down, or the host has upgraded and the script has another name now. */
function NotLoaded() {
  return (
    <div class="empty" role="alert">
      This page could not be loaded.
      <button type="button" class="button" onClick={() => location.reload()}>
        Reload
      </button>
    </div>
  );
}
