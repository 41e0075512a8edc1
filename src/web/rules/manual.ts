interface ManualClause {
  readonly name: string;
  readonly topic: string;
  /** Markdown, in which our rulings are a quotation. */
  readonly rule: string;
}

/** A clause runs from a heading such as "### WF3. Channelling" to the next heading. */
const CLAUSE = /^### ([A-Z]{2}\d+)\. (.*?)$(.*?)(?=^#)/gms;

export function clausesIn(page: string): ManualClause[] {
  return [...page.matchAll(CLAUSE)].map(([, name = "", topic = "", rule = ""]) => ({ name, topic, rule: rule.trim() }));
}

/** The clauses of what real tables add have a page of their own, whichever rule set refuses by them. */
export const isOfAnyTable = (clause = ""): boolean => /^TB\d+$/.test(clause);
