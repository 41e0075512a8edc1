import { LogOut } from "lucide-react";
import type { ReactNode } from "react";
import { Confirm } from "../kit/confirm.tsx";
import { Opens } from "../kit/sheet.tsx";
import { partOf } from "../sharing/part.ts";
import type { StoredSeat } from "../storage/database.ts";
import { Shelved } from "./shelved.tsx";

export function SharedTable({ seat, onLeave }: { readonly seat: StoredSeat; onLeave(): void }): ReactNode {
  const { id, name, rules, role, plays } = seat;
  const leave = (close: () => void) => (
    <Confirm title={`Leave ${name}?`} verb="Leave" otherwise="Stay" onConfirm={onLeave} onClose={close}>
      <p>
        This device will forget its seat, and the table will go on without it.{" "}
        {role === "host"
          ? "Unless you have your own link elsewhere, nobody will be able to host the table again, or to remove it."
          : "To come back, you may need a new link from the host."}
      </p>
    </Confirm>
  );
  return (
    <Shelved href={`/shared/${id}`} rules={rules} name={name} lines={[partOf({ role, plays })]}>
      <Opens look="quiet" aria-label={`Leave ${name}`} sheet={leave}>
        <LogOut size={20} />
      </Opens>
    </Shelved>
  );
}
