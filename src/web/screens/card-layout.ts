import type { Game, RuleSet } from "../../engine/contract/rule-set.ts";
import type { Situation } from "../../engine/table/situation.ts";

/** A command, in a state that is supposed for the card. The smaller the state, the sooner it is weighed. */
export type Supposed<G extends Game> = ({ setup(spell: string): G["setup"] } | { at(spell: string): Situation<G> }) & {
  /** Undefined for a spell that cannot be cast in this way. */
  command(spell: string): G["command"] | undefined;
};

export interface Listed {
  readonly name: string;
  /** A few words under the name. */
  readonly detail: string;
  /** It has the width of the page, and is printed whole. */
  readonly effect?: string;
  /** Spells of one kind have the same figures and advice, which are worked out once. */
  readonly kind?: string;
}

export type Column<G extends Game = Game> = Supposed<G> & {
  readonly label: string;
  /** A few words under the figures, for what the choice leads to. `state` is the one that is supposed. */
  remark?(state: G["state"], spell: string): string | undefined;
};

/** What a rule set's screen puts on a caster's card. The figures all come from the engine. */
export interface CardLayout<G extends Game = Game> {
  /** The caster's numbers. */
  readonly profile: string;
  readonly spells: readonly Listed[];
  /** One for each choice that `advice` can name. The card leaves out any that the rules allow for no spell. */
  readonly columns: readonly Column<G>[];
  /** How many of them go on one line of a phone, if not three. */
  readonly abreast?: number;
  /** The measures in each cell: the first by what it is, and the others by a word to go beside them. */
  readonly figures: { readonly [Name in G["measure"]]?: string };
  readonly advice: Supposed<G>;
  /** What the figures take for granted. */
  readonly note: string;
}

export type LayCard<G extends Game = Game> = (
  state: G["state"],
  caster: string,
  options: G["options"],
  rules: RuleSet<G>,
) => CardLayout<G> | undefined;

const LAYOUTS = import.meta.glob<LayCard>("./*/card.ts", { import: "layCard" });

/** A rule set with no card of its own gets the general one. */
export async function loadCard(id: string): Promise<LayCard> {
  return LAYOUTS[`./${id}/card.ts`]?.() ?? (await import("./general/card.ts")).layCard;
}
