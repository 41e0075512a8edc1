import type { Sharing } from "../../client/protocol.ts";
import type { RuleSet } from "../../engine/contract/rule-set.ts";
import { whyNotShared } from "../../engine/contract/secrecy.ts";
import { isRefusal, type Refusal, unknownName, within } from "../../engine/data/refusal.ts";
import { Table } from "../../engine/table/table.ts";
import { rulesOf } from "../../engine/table/table-file.ts";
import { sameName } from "../../text/names.ts";
import { turnAway } from "../refusals.ts";
import type { Change, Terms } from "./hosted.ts";
import { withRules } from "./modules.ts";
import { configure, invite, type Seating } from "./seats.ts";

function tableOf(ruleSets: readonly RuleSet[], sharing: Sharing): Table | Refusal {
  const typed = "file" in sharing ? rulesOf(sharing.file) : sharing.rules;
  if (isRefusal(typed)) return typed;
  const rules = ruleSets.find(({ id }) => sameName(id, typed));
  const ids = ruleSets.map(({ id }) => id);
  if (!rules) return unknownName("rule set", typed, ids);
  return withRules(rules.id, () => {
    if (!("file" in sharing)) return Table.start(rules, { setup: sharing.setup, houseRules: sharing.houseRules });
    const table = Table.load(rules, sharing.file);
    return isRefusal(table) ? within(["file"], table) : table;
  });
}

export function open(ruleSets: readonly RuleSet[], sharing: Sharing): Change<Seating> | Refusal {
  const table = tableOf(ruleSets, sharing);
  if (isRefusal(table)) return table;
  const obstacle = whyNotShared(table.rules, table);
  if (obstacle) return turnAway("cannot-be-shared", obstacle);
  const {
    name = "Shared table",
    enteredDice = false,
    hidden,
    hidesNew = false,
    hints = false,
    editsOwn,
    plays,
  } = sharing;
  const terms: Terms = {
    settings: { name, enteredDice, hints, hidden: [], hidesNew: false, ...(editsOwn && { editsOwn }) },
    seats: [],
    aliases: [],
    open: [],
    closed: [],
    requests: 0,
    ...(table.length === 0 && { redoable: 0 }),
    telling: 0,
    isRevealed: false,
    isOpenToHost: !table.rules.secretive,
  };
  const configured = configure({ table, terms }, { hidden, hidesNew });
  return isRefusal(configured) ? configured : invite(configured.hosted, { role: "host", plays });
}
