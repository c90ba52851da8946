import { useEffect, useState } from "preact/hooks";
import { Refused } from "../net/refused";

/**
 * Runs a request for a control: says while it is under way, and why it was refused. The refusal goes
 * when the `subject` that it was about changes.
 */
export function useAction(subject?: unknown) {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState("");
  useEffect(() => setProblem(""), [subject]);
  async function run(task: () => Promise<unknown>): Promise<void> {
    setBusy(true);
    setProblem("");
    try {
      await task();
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      setProblem(error.message);
    } finally {
      setBusy(false);
    }
  }
  return { busy, problem, run };
}
