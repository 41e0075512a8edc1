import {
  type Checked,
  castersOf,
  findNamed,
  namedList,
  oneOf,
  quoted,
  replaceNamed,
  type Written,
  z,
} from "../../kit/index.ts";
import { type Mage, mageSchema } from "./mage.ts";
import { companionSchema, type Member } from "./member.ts";
import { collegeSchema } from "./spell.ts";

const MOST_COMPANIONS = 1000;
const MOST_COLLEGES = 100;

export const stateSchema = z
  .strictObject({
    place: oneOf(["camp", "expedition"]).default("expedition"),
    combat: z.boolean().default(false),
    casters: castersOf(mageSchema),
    /** The other members of the mages' parties. */
    companions: namedList(companionSchema, MOST_COMPANIONS).default([]),
    colleges: namedList(collegeSchema, MOST_COLLEGES).default([]),
  })
  .refine(({ place, combat }) => place === "expedition" || !combat, {
    path: ["combat"],
    message: "A fight cannot be in camp.",
  })
  .superRefine(({ casters, companions }, context) => {
    companions.forEach(({ name }, index) => {
      const message = `${quoted(name)} is also a mage. Give each their own name.`;
      if (findNamed(casters, name)) context.addIssue({ code: "custom", path: ["companions", index, "name"], message });
    });
  });

export type State = Checked<typeof stateSchema>;
export type Setup = Written<typeof stateSchema>;

export function membersOf({ casters, companions }: State): (Mage | Member)[] {
  return [...casters, ...companions];
}

export function isMage(member: Mage | Member): member is Mage {
  return "intelligence" in member;
}

/** The state with `member` in place of their namesake. */
export function withMember(state: State, member: Mage | Member): State {
  return isMage(member)
    ? { ...state, casters: replaceNamed(state.casters, member) }
    : { ...state, companions: replaceNamed(state.companions, member) };
}
