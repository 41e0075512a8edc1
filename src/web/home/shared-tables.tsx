import { LogOut } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";

import { Confirm } from "../kit/confirm.tsx";
import { Opens } from "../kit/sheet.tsx";
import { partOf } from "../sharing/part.ts";
import type { StoredSeat } from "../storage/database.ts";
import { Emblem } from "./emblem.tsx";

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
    <li className="saved card">
      <Link href={`/shared/${id}`} className="tile">
        <Emblem id={rules} />
        <span>
          <b>{name}</b> <small>{partOf({ role, plays })}</small>
        </span>
      </Link>
      <Opens look="quiet" aria-label={`Leave ${name}`} sheet={leave}>
        <LogOut size={20} />
      </Opens>
    </li>
  );
}
