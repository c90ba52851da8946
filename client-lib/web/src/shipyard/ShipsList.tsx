import { ShipBadge } from "../art/ShipArt";
import type { ShipCard } from "../gen/hexfleet/card_pb";
import { FileKind } from "../gen/hexfleet/shipyard_pb";
import { me } from "../net/identity";
import { refusedHere } from "../net/refused";
import { useSite } from "../site/siteSession";
import { useAnswer } from "../site/useAnswer";
import { IconButton } from "../ui/IconButton";
import { Problem } from "../ui/Problem";
import { useAction } from "../ui/useAction";
import { benchHash } from "./addresses";
import { LIST, openFile } from "./requests";
import type { Workshop } from "./Workbench";
import { entryOf, word, YamlFile } from "./yamlFile";

export function briefOf({ hp, shieldLevels, topSpeed }: ShipCard): string {
  return `${hp} HP · shields ${shieldLevels} · speed ${topSpeed}`;
}

/** What a fleet can be built from: the player's saved designs, and the stock ships. */
export function ShipsList({ bench, catalogue }: Workshop) {
  const { link } = useSite();
  const { problem, run } = useAction();
  const { answer } = useAnswer(me.value && LIST, "savedFiles");
  const designs = answer?.files.filter(({ kind, legal }) => kind === FileKind.SHIP && legal) ?? [];

  /** One more of an entry that is the same and has no name, or else a new entry. */
  function add(key: "ship" | "design", value: string | YamlFile): void {
    const fleet = bench.file.value;
    const isSame = (entry: number) =>
      typeof value === "string"
        ? word(fleet.value("ships", entry, key)) === word(value)
        : fleet.part(["ships", entry, key]).equals(value.part([]));
    const countOf = (entry: number) => Number(fleet.value("ships", entry, "count") || 1);
    const twin = [...fleet.values("ships").keys()].find(
      (entry) =>
        isSame(entry) && !fleet.value("ships", entry, "name") && Number.isInteger(countOf(entry)),
    );
    bench.edit((editor) => {
      if (twin !== undefined) editor.set(["ships", twin, "count"], countOf(twin) + 1);
      else if (typeof value === "string") {
        editor.set(["ships", editor.append(["ships"], entryOf("{}")), key], value);
      } else {
        editor.set(["ships", editor.append(["ships"], entryOf("count: 1")), key], value.copyOf([]));
      }
    });
  }

  async function addDesign(id: string): Promise<void> {
    const design = new YamlFile((await openFile(link, id)).content);
    if (!design.editable) throw refusedHere("That design’s file cannot be copied into a fleet.");
    add("design", design);
  }

  return (
    <section class="yard-parts" aria-label="Ships on offer">
      <Problem text={problem} />
      <div class="offers ships">
        <div class="capitals columns">
          <h2 class="capitals">Your designs</h2>
          <span aria-hidden="true">Cost</span>
        </div>
        <ul>
          {designs.map(({ id, name, points }) => (
            <li key={id}>
              <span class="name">{name}</span>
              <b>{points}</b>
              <IconButton
                icon="plus"
                label={`Add ${name}`}
                press={() => run(() => addDesign(id))}
              />
            </li>
          ))}
        </ul>
        <a class="more-link" href={benchHash(FileKind.SHIP)}>
          Design a ship
        </a>
        <div class="capitals columns">
          <h2 class="capitals">Stock ships</h2>
          <span aria-hidden="true">Cost</span>
        </div>
        <ul>
          {catalogue.ships.map((card) => (
            <li key={card.id}>
              <ShipBadge card={card} foe={false} />
              <span class="name">
                {card.name}
                <span class="dim">{briefOf(card)}</span>
              </span>
              <b>{card.points}</b>
              <IconButton
                icon="plus"
                label={`Add ${card.name}`}
                press={() => add("ship", card.id)}
              />
            </li>
          ))}
        </ul>
      </div>
    </section>
  );
}
