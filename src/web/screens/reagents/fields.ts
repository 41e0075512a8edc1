export const MAGE_FIELDS: readonly string[] = [
  "name",
  "intelligence",
  "fatePoints",
  "wounds",
  "fullWounds",
  "crowns",
  "trainingLimit",
  "college",
  "reagents",
  "weapons",
  "spells",
  "losesReagents",
];

export const SPELL_FIELDS: readonly string[] = ["name", "reagents", "ignoresControlZones", "description"];
