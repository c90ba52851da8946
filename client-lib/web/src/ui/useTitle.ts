import { useEffect } from "preact/hooks";

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · Hexfleet`;
    return () => {
      document.title = "Hexfleet";
    };
  }, [title]);
}
