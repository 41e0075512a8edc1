import { Download, Eye, HardDriveDownload, Users } from "lucide-react";
import type { ReactNode } from "react";
import { useLocation } from "wouter";
import type { Game } from "../../engine/contract/rule-set.ts";
import { isRefusal } from "../../engine/data/refusal.ts";
import { CardLink } from "../card/card-link.tsx";
import { PostToDiscord } from "../discord/discord-sheet.tsx";
import { posterOf } from "../discord/posters.ts";
import { Confirm } from "../kit/confirm.tsx";
import { Button } from "../kit/controls.tsx";
import { Notice } from "../kit/notice.tsx";
import { Opens, Sheet } from "../kit/sheet.tsx";
import { RulesItems } from "../play/rules-items.tsx";
import { shelveFile } from "../storage/shelf.ts";
import { useTable } from "../table/context.ts";
import { saveExport } from "./export.ts";
import { HostSheet } from "./host-sheet.tsx";
import { keptUntilText } from "./kept-until.tsx";
import { publicLogOf } from "./public-log.ts";
import type { SharedSeat } from "./shared-seat.ts";
import { useAttempts } from "./use-attempts.ts";

export function SharedMenu({ shared, onClose }: { readonly shared: SharedSeat; onClose(): void }): ReactNode {
  const [, navigate] = useLocation();
  const { present, seat, device, settings } = useTable<Game>();
  const { isBusy, fault, attempt } = useAttempts();
  const isHost = shared.feed.heard.sight.seat.role === "host";
  const { keptUntil } = shared.feed.heard.sight;
  const isWhole = seat === "gm";
  const bringBack = async () => {
    const file = await shared.remote.export();
    return isRefusal(file) ? file : shelveFile(file, { ...settings, name: `${settings.name} (copy)` });
  };
  const reveal = (close: () => void) => (
    <Confirm
      title="End the game, and reveal every hand?"
      verb="Ask to reveal"
      otherwise="Play on"
      onConfirm={() => attempt(shared.ask({ type: "reveal" }), onClose).then(close)}
      onClose={close}
    >
      <p>The host and each player must agree. Then everyone sees the whole log and can verify it, and play is over.</p>
    </Confirm>
  );
  return (
    <Sheet title="This table" onClose={onClose}>
      {isHost && (
        <Opens look="primary" sheet={(close) => <HostSheet shared={shared} onClose={close} />}>
          <Users size={18} /> Seats and settings
        </Opens>
      )}
      <div className="grid">
        <RulesItems onSaved={onClose} />
        {present.rules.secretive && device.role !== "spectator" && (
          <Opens sheet={reveal}>
            <Eye size={18} /> End and reveal
          </Opens>
        )}
        <CardLink />
        {isHost && <PostToDiscord poster={posterOf(publicLogOf(shared))} />}
        <Button onClick={() => attempt(shared.remote.export(), (file) => saveExport(settings, file))}>
          <Download size={18} /> Export
        </Button>
        {isWhole && (
          <Button onClick={() => isBusy || attempt(bringBack(), ({ id }) => navigate(`/table/${id}`))}>
            <HardDriveDownload size={18} /> Copy to this device
          </Button>
        )}
      </div>
      {fault && <Notice>{fault}</Notice>}
      <p className="faint">
        {isWhole
          ? "An export is the whole table. A copy is played on this device alone."
          : "An export is a transcript of what you can see."}
      </p>
      {keptUntil && <p className="faint">{keptUntilText(keptUntil)}</p>}
    </Sheet>
  );
}
