import { welcome } from "../net/identity";
import { Caution } from "../ui/Caution";
import { Field } from "../ui/Field";

export function NewPasswordFields({ label }: { label: string }) {
  return (
    <>
      <Field
        label={label}
        name="password"
        type="password"
        autocomplete="new-password"
        required
        hint="At least 8 characters. If you forget it, only the host can reset it."
      />
      <Field label="Repeat it" name="again" type="password" autocomplete="new-password" required />
    </>
  );
}

/**
 * Goes before anything that would drop the token of an account that has no password. `switching`
 * is for signing in to another.
 */
export function LossWarning({ switching = false }: { switching?: boolean }) {
  const { you, hasPassword } = welcome.value ?? {};
  if (!you || hasPassword) return null;
  return (
    <Caution>
      <strong>
        <bdi>{you.name}</bdi>
      </strong>{" "}
      has no password. Unless another device is linked, you will lose this name and its games for
      good, with its seat in any battle under way. To keep them,{" "}
      {you.registered ? "set a password" : "register"} first.
      {switching && !you.registered && " Your designs and fleets move to the other account."}
    </Caution>
  );
}
