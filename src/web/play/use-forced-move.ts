import { useEffect } from "react";
import { actsFor } from "../../engine/contract/seat.ts";
import { forcedAt } from "../../engine/table/forced.ts";
import type { Backend, Picture } from "../table/backend.ts";

/** Makes a move that is no choice, for whoever plays at this device. If that fails, the board still has its button. */
export function useForcedMove(backend: Backend, picture: Picture): void {
  useEffect(() => {
    const { table, device, length, unfinished } = picture;
    const command = forcedAt(table);
    if (!command || unfinished || device.role === "spectator") return;
    const seat = device.seat ?? "gm";
    // Making it again after an undo would bar the way to the steps before it.
    const isTakenBack = picture.log(seat, length - 1)[0]?.undoes;
    if (!isTakenBack && actsFor(seat, table.rules.mover(table.state, command)))
      backend.give({ command, how: "play" }, {});
  }, [backend, picture]);
}
