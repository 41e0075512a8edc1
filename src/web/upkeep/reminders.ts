import type { StoredTable } from "../storage/database.ts";

type Played = Pick<StoredTable, "id" | "length">;

interface Reminders {
  /** Whether the player has read that the browser may clear its storage. */
  readonly isWarned?: boolean;
  /** When the last backup was made. */
  readonly backedUp?: number;
  /** By table: its steps at the last backup, or when the reminder was last put off. */
  readonly lengths?: Readonly<Record<string, number>>;
}

const KEY = "spellwright-reminders";

/** About an evening's play. */
const MANY_STEPS = 100;

export function readReminders(): Reminders {
  try {
    return { ...JSON.parse(localStorage.getItem(KEY) ?? "{}") };
  } catch {
    return {};
  }
}

export function changeReminders(changes: Reminders): void {
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...readReminders(), ...changes }));
  } catch {
    // The player is then told again.
  }
}

/** Counts the steps of these tables afresh from here. */
export function countFrom(tables: readonly Played[]): void {
  const lengths = Object.fromEntries(tables.map(({ id, length }) => [id, length]));
  changeReminders({ lengths: { ...readReminders().lengths, ...lengths } });
}

export function isBackupDue(tables: readonly Played[]): boolean {
  const { lengths } = readReminders();
  return tables.reduce((steps, { id, length }) => steps + Math.max(0, length - (lengths?.[id] ?? 0)), 0) >= MANY_STEPS;
}
