export { giveSpells } from "../engine/spellbook.ts";
export { exportSpells, type SpellFormat } from "./export.ts";
export { exportHouseRules, HOUSE_RULES_SUFFIX, houseRulesIn, type NamedHouseRules } from "./house-rules-file.ts";
export type {
  ColumnChoice,
  Content,
  Heading,
  ImportedRollTable,
  ImportedSpells,
  Importing,
  ImportRefusal,
  Placings,
  Report,
  Warning,
} from "./imported.ts";
export { MOST_IMPORT_MEGABYTES } from "./limits.ts";
export { type Conflict, conflictsOf, merged, SETTLEMENTS, type Settlement, settled } from "./merge.ts";
export { importRollTable, rollTablesOf } from "./roll-tables.ts";
export { importSpells } from "./spells.ts";
