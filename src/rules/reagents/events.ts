import type { Modifier, RollId, TableEvent, WorkedEffect } from "../../kit/index.ts";
import type { Check } from "./mage.ts";
import type { WarpResult } from "./options.ts";

/** Crowns that change hands, and what is in the purse afterwards. */
export interface Payment {
  readonly price: number;
  readonly purse: number;
}

/** Reagents of one kind that come or go, and how many of them are held afterwards. */
export interface Moved {
  readonly reagent: string;
  readonly count: number;
  readonly held: number;
}

interface RolledCheck extends Check {
  readonly roll: RollId;
  readonly needs: number;
  readonly passed: boolean;
  /** TB1: the sum behind `needs`, if anything adjusts it. */
  readonly adjusted?: { readonly intelligence: number; readonly modifiers: readonly Modifier[] };
}

export type MageEvent = { readonly caster: string } & (
  | ({ readonly type: "checked" } & RolledCheck)
  | ({ readonly type: "cast" | "abandoned"; readonly spell: string } & WorkedEffect)
  | { readonly type: "failed"; readonly spell: string; readonly kept: readonly string[] }
  | { readonly type: "began"; readonly spell: string; readonly missing: readonly string[] }
  | ({ readonly type: "reagent-used" | "reagent-lost" | "reagent-discarded" } & Moved)
  | ({ readonly type: "reagent-bought" } & Moved & Payment)
  | { readonly type: "fate-spent"; readonly left: number }
  | { readonly type: "warp"; readonly roll: RollId; readonly shows: WarpResult }
  | { readonly type: "dropped" | "picked-up"; readonly weapon: string; readonly freeHands: number }
  | ({ readonly type: "learned"; readonly spell: string } & Payment)
  | ({
      readonly type: "trained";
      readonly other: string | null;
      readonly carryLimit: number;
      readonly trainings: number;
      readonly trainingLimit: number;
    } & Payment)
  | { readonly type: "crowns-found"; readonly crowns: number; readonly purse: number }
  | ({ readonly type: "crowns-spent" } & Payment)
  | {
      readonly type: "joined";
      readonly college: string;
      readonly spells: readonly string[];
      readonly reagents: readonly string[];
    }
  | {
      readonly type: "fate-kept" | "acted" | "zone-entered" | "zone-left" | "reeling" | "sitting-out" | "destroyed";
    }
);

export type MemberEvent = { readonly member: string } & (
  | { readonly type: "wounded" | "healed"; readonly wounds: number; readonly from: number; readonly to: number }
  | { readonly type: "died" }
  | { readonly type: "resurrected"; readonly wounds: number }
);

export type OwnEvent =
  MageEvent | MemberEvent | { readonly type: "combat-started" | "new-turn" | "combat-ended" | "set-out" | "returned" };

export type Event = OwnEvent | TableEvent;
