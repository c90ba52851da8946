import { useState } from "preact/hooks";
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
import { STOCK } from "./bench";
import { allDrafts, benchHash, type Draft, dropDraft, openAsDraft } from "./drafts";
import { LIST, YARD, yardRequest } from "./requests";
import { briefOf } from "./ShipsList";
import { YamlFile } from "./yamlFile";
import "./hub.css";

/** A saved file, unsaved work, or both. */
interface Work {
  id: string;
  kind: FileKind;
  name: string;
  saved?: SavedFile;
  draft?: Draft;
}

/** The player's designs and fleets, and the ways to start another. */
export function ShipyardPage() {
  const { link, catalogue } = useSite();
  const yard = useAnswer(YARD, "yard").answer;
  const listed = useAnswer(me.value && LIST, "savedFiles");
  const importing = useAction();
  const [doomed, setDoomed] = useState<Work>();
  useTitle("Shipyard");

  const files = listed.answer?.files ?? [];
  const drafts = allDrafts();
  const works: Work[] = [
    ...drafts
      .filter(({ id }) => !files.some((file) => file.id === id))
      .map((draft) => ({ ...draft, name: draft.file.value("name"), draft })),
    ...files.map((saved) => ({ ...saved, saved, draft: drafts.find(({ id }) => id === saved.id) })),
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
    if (saved) await link.ask(yardRequest({ case: "delete", value: id }));
    dropDraft(id);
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
              <WorkRow key={work.id} work={work} remove={() => setDoomed(work)} />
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
        <Dialog title={`Delete ${doomed.name || "it"}?`} close={() => setDoomed(undefined)}>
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

function WorkRow({ work, remove }: { work: Work; remove: () => void }) {
  const { id, kind, saved, draft } = work;
  const name = work.name || "Untitled";
  return (
    <li>
      <a class="words" href={benchHash(kind, id)}>
        <strong class="clip">{name}</strong>
        <small class="dim">
          {saved ? `${saved.points} points · ${dayText(saved.changed)}` : "Only in this browser"}
        </small>
      </a>
      {saved?.legal === false && <small class="tag">Things to fix</small>}
      {draft && <small class="tag">{saved ? "Unsaved changes" : "Not saved"}</small>}
      <IconButton icon="cross" label={`Delete ${name}`} press={remove} />
    </li>
  );
}
