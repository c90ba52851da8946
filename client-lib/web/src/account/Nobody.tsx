import { useSite } from "../site/siteSession";
import { useTitle } from "../ui/useTitle";

/** In place of a page that is about the visitor's account, while there is none. */
export function Nobody({ title }: { title: string }) {
  const site = useSite();
  useTitle(title);
  return (
    <main class="page narrow">
      <h1>{title}</h1>
      <div class="panel empty">
        You are not signed in. You need not be to play.
        <div class="actions">
          <button type="button" class="button" onClick={() => site.show("signIn")}>
            Sign in
          </button>
          <button type="button" class="button" onClick={() => site.show("register")}>
            Register
          </button>
        </div>
      </div>
    </main>
  );
}
