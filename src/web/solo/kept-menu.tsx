import { Download, Users } from "lucide-react";
import { lazy, type ReactNode, Suspense, useState } from "react";
import type { Game } from "../../engine/contract/rule-set.ts";
import { CardLink } from "../card/card-link.tsx";
import { PostToDiscord } from "../discord/discord-sheet.tsx";
import { posterOf } from "../discord/posters.ts";
import { Button, Switch } from "../kit/controls.tsx";
import { Opens, Sheet } from "../kit/sheet.tsx";
import { PlayComputer } from "../opponent/opponent-sheet.tsx";
import { RulesItems } from "../play/rules-items.tsx";
import { MOST_NAME_LENGTH } from "../storage/database.ts";
import type { KeptTable } from "../storage/kept-table.ts";
import { exportTable } from "../storage/shelf.ts";
import { useTable } from "../table/context.ts";
import { publicLogOf } from "./public-log.ts";

const ShareSheet = lazy(async () => ({ default: (await import("../sharing/share-sheet.tsx")).ShareSheet }));

export function KeptMenu({ kept, onClose }: { readonly kept: KeptTable; onClose(): void }): ReactNode {
  const { present, settings } = useTable<Game>();
  const { secretive } = present.rules;
  // Each key is saved, so a name that is rubbed out would otherwise end as its first letter.
  const [formerName] = useState(settings.name);
  const rename = (typed: string) => {
    const name = typed.trim() || formerName;
    if (name !== kept.snapshot().stored.name) kept.configure({ name });
  };
  const share = (close: () => void) => (
    <Suspense>
      <ShareSheet kept={kept} onClose={close} />
    </Suspense>
  );
  return (
    <Sheet title="This table" onClose={onClose}>
      <label className="field">
        Name
        <input
          className="input"
          maxLength={MOST_NAME_LENGTH}
          defaultValue={formerName}
          placeholder={formerName}
          onChange={({ target }) => rename(target.value)}
        />
      </label>
      <PlayComputer onChosen={onClose} />
      {secretive && !settings.opponent && (
        <Switch checked={settings.realCards} onChange={(realCards) => kept.configure({ realCards })}>
          Real cards
        </Switch>
      )}
      <div className="grid menu">
        <Opens sheet={share}>
          <Users size={18} /> Share
        </Opens>
        <CardLink />
        <PostToDiscord poster={posterOf(publicLogOf(kept))} />
        <Button onClick={() => exportTable(kept.snapshot().stored)}>
          <Download size={18} /> Export
        </Button>
        <RulesItems onSaved={onClose} />
      </div>
      {secretive && <p className="faint">An export holds every secret.</p>}
    </Sheet>
  );
}
