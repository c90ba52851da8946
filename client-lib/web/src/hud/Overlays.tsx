import type { ComponentType } from "preact";
import { type Overlay, useBattle } from "../battle/battle";
import { ShipSheet } from "../explain/ShipSheet";
import { WeaponSheet } from "../explain/WeaponSheet";
import { Links } from "../table/Links";
import { Dialog } from "../ui/Dialog";
import { BattleMenu } from "./BattleMenu";
import { Briefing } from "./Briefing";
import { Chat } from "./Chat";
import { Contacts } from "./Contacts";
import { Victory } from "./Victory";
import "./dialogs.css";

const DIALOGS: Record<Overlay, ComponentType<{ close: () => void }>> = {
  briefing: Briefing,
  menu: BattleMenu,
  victory: Victory,
  contacts: Contacts,
  ship: ShipSheet,
  weapon: WeaponSheet,
  share: ({ close }) => (
    <Dialog title="Share this battle" close={close}>
      <Links />
    </Dialog>
  ),
  chat: ({ close }) => (
    <Dialog title="Chat" class="chatting" close={close}>
      <Chat />
    </Dialog>
  ),
};

/** The dialog that is open, if any. */
export function Overlays() {
  const { overlay, show } = useBattle();
  const Open = overlay.value && DIALOGS[overlay.value];
  return Open ? <Open close={() => show(undefined)} /> : null;
}
