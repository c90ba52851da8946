import type { FunctionComponent } from "preact";
import { me } from "../net/identity";
import type { Link } from "../net/link";
import { type Prompt, useSite } from "../site/siteSession";
import { Dialog } from "../ui/Dialog";
import { Field } from "../ui/Field";
import { Form } from "../ui/Form";
import { toast } from "../ui/Toast";
import { LossWarning, NewPasswordFields } from "./fields";
import { leave, newPassword, signIn, takeName } from "./requests";
import "./account.css";

interface PromptProps {
  link: Link;
  close: () => void;
  /** After it has succeeded. */
  done: () => void;
}

const NAME_HINT = "Up to 24 characters. Everyone can see it.";
const PROMPTS: Record<Prompt, [title: string, FunctionComponent<PromptProps>]> = {
  name: ["Your name", NameForm],
  register: ["Register", RegisterForm],
  signIn: ["Sign in", SignInForm],
  signOut: ["Sign out", SignOutForm],
};

/** The account dialogs, which any page of the site may open. */
export function Prompts() {
  const site = useSite();
  if (!site.prompt.value) return null;
  const [title, Body] = PROMPTS[site.prompt.value];
  const close = () => site.show();
  return (
    <Dialog key={title} title={title} class="prompt" close={close}>
      <Body link={site.link} close={close} done={close} />
    </Dialog>
  );
}

function NameForm({ link, close, done }: PromptProps) {
  return (
    <Form
      action="Save"
      tone="primary"
      cancel={close}
      submit={(field) => takeName(link, field("name")).then(done)}
    >
      <Field
        label="Name"
        name="name"
        defaultValue={me.value?.name}
        autocomplete="nickname"
        required
        hint={NAME_HINT}
      />
    </Form>
  );
}

export function RegisterForm({ link, close, done }: PromptProps) {
  async function register(field: (name: string) => string): Promise<void> {
    const password = newPassword(field);
    await link.identify();
    await link.ask(password, "welcome");
    done();
    toast("You are registered.");
  }
  return (
    <Form action="Register" tone="primary" cancel={close} submit={register}>
      <p class="dim">You keep your games, can sign in anywhere, and can play rated battles.</p>
      <Field
        label="Name"
        name="name"
        defaultValue={me.value?.name}
        autocomplete="username"
        required
        hint={`${NAME_HINT} It cannot be changed later.`}
      />
      <NewPasswordFields label="Password" />
    </Form>
  );
}

export function SignInForm({ close, done }: Omit<PromptProps, "link">) {
  const submit = (field: (name: string) => string) =>
    signIn({ case: "signIn", value: { name: field("name"), password: field("password") } }).then(
      done,
    );
  return (
    <Form action="Sign in" tone="primary" cancel={close} submit={submit}>
      <LossWarning switching />
      <Field label="Name" name="name" autocomplete="username" required />
      <Field
        label="Password"
        name="password"
        type="password"
        autocomplete="current-password"
        required
        hint="Forgotten it? Ask the host to reset it."
      />
    </Form>
  );
}

function SignOutForm({ link, close, done }: PromptProps) {
  const site = useSite();
  async function signOut(): Promise<void> {
    site.stopSeeking();
    await leave(link, { case: "signOut", value: {} });
    done();
  }
  return (
    <Form action="Sign out" tone="danger" cancel={close} submit={signOut}>
      <p class="dim">
        This signs out every tab of this browser. Clocks in your battles keep running.
      </p>
      <LossWarning />
    </Form>
  );
}
