import { useEffect, useMemo, useState } from "preact/hooks";
import { Link } from "../net/link";
import { Dialog } from "../ui/Dialog";
import { RegisterForm, SignInForm } from "./Prompts";

interface AccountButtonProps {
  action: "Sign in" | "Register";
  done: () => void;
}

/** Signs in or registers on a page that is outside the site, and has no account menu. */
export function AccountButton({ action, done }: AccountButtonProps) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  const Body = action === "Sign in" ? SignInForm : Registration;
  return (
    <>
      <button type="button" class="button" onClick={() => setOpen(true)}>
        {action}
      </button>
      {open && (
        <Dialog title={action} class="prompt" close={close}>
          <Body close={close} done={done} />
        </Dialog>
      )}
    </>
  );
}

function Registration(props: { close: () => void; done: () => void }) {
  const link = useMemo(() => new Link({ opened() {}, received() {} }), []);
  useEffect(() => () => link.close(), [link]);
  return <RegisterForm link={link} {...props} />;
}
