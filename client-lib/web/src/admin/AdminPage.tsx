import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Nobody } from "../account/Nobody";
import { token } from "../net/identity";
import { Awaited, Section } from "../site/Section";
import { useAnswer } from "../site/useAnswer";
import { Field } from "../ui/Field";
import { Form } from "../ui/Form";
import { useGuard } from "../ui/useGuard";
import { useTitle } from "../ui/useTitle";
import { MeasureDialog } from "./MeasureDialog";
import type { Measure } from "./measures";
import { AccountRow, AuditRow, ReportRow, TableRow } from "./rows";
import "./admin.css";

export function AdminPage() {
  return token.value ? <Desk /> : <Nobody title="Admin" />;
}

function look(name: string) {
  return { case: "admin", value: { kind: { case: "look", value: name } } } as const;
}

/** Anyone may open it. The server refuses those who are not admins, and says so. */
function Desk() {
  useTitle("Admin");
  const [name, setName] = useState("");
  const [measure, propose] = useState<Measure>();
  const [announcements, setAnnouncements] = useState(0);
  const overview = useAnswer(look(""), "admin");
  const search = useAnswer(name ? look(name) : undefined, "admin");
  const page = overview.answer;
  const found = name ? search : overview;
  function done(): void {
    overview.refresh();
    search.refresh();
    if (measure?.kind === "announce") setAnnouncements(announcements + 1);
  }
  async function find(start: string): Promise<void> {
    setName(start.trim());
    found.refresh();
  }
  return (
    <main class="page admin-page">
      <h1>Admin</h1>
      {page ? (
        <>
          {page.skippedFiles.length > 0 && (
            <Section title="Skipped files" note="Mend them, and restart the server">
              <ul class="panel rows">
                {page.skippedFiles.map((errors) => (
                  <li key={errors}>
                    <p class="words errors fault">{errors}</p>
                  </li>
                ))}
              </ul>
            </Section>
          )}
          <Section title="Reports" note={`${page.reports.length} open`}>
            <Rows none="Nobody has been reported.">
              {page.reports.map((report) => (
                <ReportRow key={report.id} report={report} propose={propose} />
              ))}
            </Rows>
          </Section>
          <Section title="Players" note={name ? "Found by name" : "Muted or banned"}>
            <Form action="Search" submit={(field) => find(field("name"))}>
              <Field label="Start of a name" name="name" type="search" />
            </Form>
            {found.answer ? (
              <Rows none={name ? "No name starts like that." : "Nobody is muted or banned."}>
                {found.answer.accounts.map((status) => (
                  <AccountRow key={status.player?.id} status={status} propose={propose} />
                ))}
              </Rows>
            ) : (
              <Awaited problem={found.problem} />
            )}
          </Section>
          <Section title="Announcement">
            <Form
              key={announcements}
              action="Announce"
              submit={async (field) =>
                propose({ kind: "announce", subject: field("text"), name: field("text") })
              }
            >
              <Field label="To everyone connected" name="text" maxLength={300} required />
            </Form>
          </Section>
          <Section title="Tables" note="Those in use, private ones too">
            <Rows none="No table is in use.">
              {page.tables.map((listing) => (
                <TableRow key={listing.battle} listing={listing} propose={propose} />
              ))}
            </Rows>
          </Section>
          <Section title="Audit log" note="Newest first">
            <Rows none="Nothing has been done yet.">
              {page.audit.map((entry, index) => (
                <AuditRow key={index} entry={entry} />
              ))}
            </Rows>
          </Section>
        </>
      ) : (
        <Awaited problem={overview.problem} />
      )}
      {measure && <MeasureDialog measure={measure} done={done} close={() => propose(undefined)} />}
    </main>
  );
}

function Rows({ none, children }: { none: string; children: VNode[] }) {
  // A refresh can move another row's buttons under the pointer.
  const guard = useGuard(children.map(({ key }) => key).join());
  return children.length ? (
    <ul class="panel rows" {...guard}>
      {children}
    </ul>
  ) : (
    <p class="panel empty">{none}</p>
  );
}
