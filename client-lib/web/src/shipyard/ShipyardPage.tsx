import { useEffect, useState } from "preact/hooks";
import { Icon } from "../art/Icon";
import { ShipBadge } from "../art/ShipArt";
import { FileKind, type SavedFile } from "../gen/hexfleet/shipyard_pb";
import { me, token } from "../net/identity";
import { refusedHere } from "../net/refused";
import { Awaited, Section } from "../site/Section";
import { useSite } from "../site/siteSession";
import { useAnswer } from "../site/useAnswer";
import { Caution } from "../ui/Caution";
import { Dialog } from "../ui/Dialog";
import { dayText } from "../ui/dates";
import { FileButton } from "../ui/FileButton";
import { Form } from "../ui/Form";
import { IconButton } from "../ui/IconButton";
import { Problem } from "../ui/Problem";
import { useAction } from "../ui/useAction";
import { useTitle } from "../ui/useTitle";
import { benchHash, openAsDraft } from "./addresses";
import { STOCK } from "./bench";
import { drafts, visitor } from "./browserDrafts";
import { savedIdOf } from "./drafts";
import { ignoring, LIST, YARD, yardRequest } from "./requests";
import { briefOf } from "./ShipsList";
import { YamlFile } from "./yamlFile";
import "./hub.css";

/** A saved file, or a draft. */
interface Work {
  id: string;
  kind: FileKind;
  name: string;
  saved?: SavedFile;
  /** The saved file that a draft changes. */
  changes?: SavedFile;
}

/** The player's designs and fleets, and the ways to start another. */
export function ShipyardPage() {
  const { link, catalogue } = useSite();
  const yard = useAnswer(YARD, "yard").answer;
  const listed = useAnswer(me.value && LIST, "savedFiles");
  const importing = useAction();
  const [doomed, setDoomed] = useState<Work>();
  useTitle("Shipyard");
  // A question that names a file must not outlast the visitor that it was put to.
  useEffect(() => setDoomed(undefined), [token.value]);

  const files = listed.answer?.files ?? [];
  const works: Work[] = [
    ...(visitor.value ? drafts.all() : []).map(({ id, kind, content }) => ({
      id,
      kind,
      name: new YamlFile(content).value("name"),
      changes: files.find((file) => file.id === savedIdOf(id)),
    })),
    ...files.map((saved) => ({ ...saved, saved })),
  ];

  async function importFile([picked]: File[]): Promise<void> {
    if (!picked) return;
    const { mostBytes } = await link.ask(YARD, "yard");
    if (picked.size > mostBytes) {
      throw refusedHere(`${picked.name} is over the shipyard’s limit of ${mostBytes / 1024} kB.`);
    }
    const file = new YamlFile(new Uint8Array(await picked.arrayBuffer()));
    if (file.at(["sides"])) {
      throw refusedHere(`${picked.name} is a scenario. Upload it in the options of a new table.`);
    }
    const isFleet = file.editable ? file.at(["ships"]) : /^ships\s*:/im.test(file.text ?? "");
    openAsDraft(isFleet ? FileKind.FLEET : FileKind.SHIP, file);
  }

  async function destroy({ id, saved }: Work): Promise<void> {
    if (!saved) drafts.drop(id);
    else await link.ask(yardRequest({ case: "delete", value: id })).catch(ignoring("no-such-file"));
    listed.refresh();
    setDoomed(undefined);
  }

  const shelf = (kind: FileKind, title: string, none: string) => {
    const own = works.filter((work) => work.kind === kind);
    const awaited = token.value && !listed.answer;
    return (
      <Section title={title}>
        {own.length > 0 && (
          <ul class="panel rows">
            {own.map((work) => (
              <WorkRow
                key={`${work.id} ${Boolean(work.saved)}`}
                work={work}
                remove={() => setDoomed(work)}
              />
            ))}
          </ul>
        )}
        {awaited ? (
          <Awaited problem={listed.problem} />
        ) : (
          !own.length && <p class="panel empty">{none}</p>
        )}
      </Section>
    );
  };

  return (
    <main class="page yard-hub">
      <header>
        <div>
          <h1>Shipyard</h1>
          <p class="dim">Design ships, gather them into fleets, and bring them to a table.</p>
        </div>
        <div class="actions">
          <a class="button primary" href={benchHash(FileKind.SHIP)}>
            <Icon name="plus" /> New ship
          </a>
          <a class="button" href={benchHash(FileKind.FLEET)}>
            <Icon name="plus" /> New fleet
          </a>
          <FileButton label="Import" pick={(picked) => importing.run(() => importFile(picked))} />
        </div>
      </header>
      <Problem text={importing.problem} />
      <div class="shelves">
        {shelf(FileKind.SHIP, "Your ships", "No designs yet. Start a new one, or copy one below.")}
        {shelf(FileKind.FLEET, "Your fleets", "No fleets yet.")}
      </div>
      <Section title="Start from a stock design">
        <ul class="examples">
          {catalogue.value?.ships
            .filter(({ id }) => yard?.examples.includes(id))
            .map((card) => (
              <li key={card.id}>
                <a class="panel" href={benchHash(FileKind.SHIP, STOCK + card.id)}>
                  <ShipBadge card={card} foe={false} />
                  <strong>{card.name}</strong>
                  <small class="dim">
                    {card.points} points · {briefOf(card)}
                  </small>
                </a>
              </li>
            ))}
        </ul>
      </Section>
      {doomed && (
        <Dialog title={`Delete ${titleOf(doomed)}?`} close={() => setDoomed(undefined)}>
          <Form
            action="Delete"
            tone="danger"
            submit={() => destroy(doomed)}
            cancel={() => setDoomed(undefined)}
          >
            <Caution>
              This cannot be undone.{doomed.saved && " Any link to it will stop working."}
            </Caution>
          </Form>
        </Dialog>
      )}
    </main>
  );
}

function titleOf({ name, changes }: Work): string {
  return changes ? `the unsaved changes to ${changes.name || "Untitled"}` : name || "Untitled";
}

function WorkRow({ work, remove }: { work: Work; remove: () => void }) {
  const { id, kind, name, saved, changes } = work;
  return (
    <li>
      <a class="words" href={benchHash(kind, id)}>
        <strong class="clip">{name || "Untitled"}</strong>
        <small class="dim">
          {saved ? `${saved.points} points · ${dayText(saved.changed)}` : "Only in this browser"}
        </small>
      </a>
      {saved?.legal === false && <small class="tag">Things to fix</small>}
      {!saved && <small class="tag">{changes ? "Unsaved changes" : "Not saved"}</small>}
      <IconButton icon="cross" label={`Delete ${titleOf(work)}`} press={remove} />
    </li>
  );
}
