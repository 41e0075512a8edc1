import { Ellipsis, Heart, Pencil, Plus, Skull } from "lucide-react";
import { type ReactNode, useState } from "react";
import { isAlive, isMage, membersOf } from "../../../rules/reagents/helpers.ts";
import type { Command, Mage, Member, Reagents } from "../../../rules/reagents/index.ts";
import { sameName } from "../../../text/names.ts";
import { possessive } from "../../../text/words.ts";
import { Act } from "../../board/act.tsx";
import { Add, Edit } from "../../board/edit.tsx";
import { useOffers } from "../../board/moves.ts";
import { ForPlayers } from "../../board/only.tsx";
import { Stepper } from "../../kit/controls.tsx";
import { Fold } from "../../kit/fold.tsx";
import { Panel } from "../../kit/panel.tsx";
import { Opens, Sheet } from "../../kit/sheet.tsx";
import { useTable } from "../../table/context.ts";
import { Amounts } from "./amounts.tsx";
import { Pips } from "./drawings.tsx";
import { MAGE_FIELDS } from "./fields.ts";

const MOST_AT_A_GLANCE = 6;
const MOST_UNFOLDED = 12;

function ResurrectSheet({ member, onClose }: { readonly member: Member; onClose(): void }): ReactNode {
  const [wounds, setWounds] = useState(member.fullWounds);
  const footer = (
    <Act<Reagents> look="primary" command={{ type: "resurrect", member: member.name, wounds }} onGiven={onClose}>
      Resurrect
    </Act>
  );
  return (
    <Sheet title={`Resurrect ${member.name}`} footer={footer} onClose={onClose}>
      <Stepper label="Wounds" value={wounds} least={1} most={member.fullWounds} onChange={setWounds} />
    </Sheet>
  );
}

export function Resurrect({ member }: { readonly member: Member }): ReactNode {
  return (
    !useTable<Reagents>().table.check({ type: "resurrect", member: member.name }) && (
      <ForPlayers>
        <Opens
          className="fixed"
          aria-label={`Resurrect ${member.name}`}
          sheet={(close) => <ResurrectSheet member={member} onClose={close} />}
        >
          Resurrect
        </Opens>
      </ForPlayers>
    )
  );
}

function MemberSheet({ member, onClose }: { readonly member: Mage | Member; onClose(): void }): ReactNode {
  const { casters, companions } = useTable<Reagents>().view;
  const { name, wounds: left, fullWounds } = member;
  const by = (type: "wound" | "heal") => (wounds: number) => ({ type, member: name, wounds });
  const editor = isMage(member)
    ? { path: ["casters", casters.indexOf(member)], fields: MAGE_FIELDS }
    : { path: ["companions", companions.indexOf(member)] };
  return (
    <Sheet title={`${possessive(name)} Wounds`} onClose={onClose}>
      <Amounts verb="Take" most={left} commandFor={by("wound")} onGiven={onClose} />
      {isAlive(member) && <Amounts verb="Heal" most={fullWounds - left} commandFor={by("heal")} onGiven={onClose} />}
      <Edit title={name} {...editor}>
        <Pencil size={18} /> Edit {name}
      </Edit>
    </Sheet>
  );
}

interface MemberRowProps {
  readonly member: Mage | Member;
  readonly blows: readonly Extract<Command, { readonly type: "wound" }>[];
}

function MemberRow({ member, blows }: MemberRowProps): ReactNode {
  const { view } = useTable<Reagents>();
  const { name, party, wounds, fullWounds } = member;
  const isMixed = membersOf(view).some((other) => !sameName(other.party, party));
  const end = isMage(member) && member.destroyed ? "Destroyed" : "Dead";
  return (
    <li className="row spread rg-steps">
      <div className="rg-member">
        <p>
          <b>{name}</b> {isMixed && <span className="faint">{party}</span>}
        </p>
        <p className="faint">{isAlive(member) ? `${wounds} of ${fullWounds}` : end}</p>
        <Pips filled={wounds} of={fullWounds} />
      </div>
      {isAlive(member) ? (
        blows.map((blow) => (
          <Act<Reagents> key={blow.wounds} aria-label={`Wound ${name} by ${blow.wounds}`} command={blow}>
            −{blow.wounds}
          </Act>
        ))
      ) : (
        <Resurrect member={member} />
      )}
      <ForPlayers>
        <Opens
          aria-label={`Heal, wound or edit ${name}`}
          sheet={(close) => <MemberSheet member={member} onClose={close} />}
        >
          <Ellipsis size={18} />
        </Opens>
      </ForPlayers>
    </li>
  );
}

function Party(): ReactNode {
  const members = membersOf(useTable<Reagents>().view);
  const blows = useOffers<Reagents>()("wound");
  const rows = (some: readonly Member[]) => (
    <ul className="stack tight">
      {some.map((member) => (
        <MemberRow key={member.name} member={member} blows={blows.filter((blow) => blow.member === member.name)} />
      ))}
    </ul>
  );
  return (
    <>
      {members.length > 0 && rows(members.slice(0, MOST_UNFOLDED))}
      {members.length > MOST_UNFOLDED && (
        <Fold label={`${members.length - MOST_UNFOLDED} more`}>{() => rows(members.slice(MOST_UNFOLDED))}</Fold>
      )}
      <Add title="New companion" path={["companions"]}>
        <Plus size={18} /> New companion
      </Add>
    </>
  );
}

export function PartyCard({ className }: { readonly className?: string }): ReactNode {
  return (
    <Panel title="Wounds" className={className}>
      <Party />
    </Panel>
  );
}

/** The Wounds of everyone whom this mage's Warp die can reach. */
export function PartyGlance({ mage }: { readonly mage: Mage }): ReactNode {
  const members = membersOf(useTable<Reagents>().view).filter(({ party }) => sameName(party, mage.party));
  const shown =
    members.length > MOST_AT_A_GLANCE ? [...new Set([mage, ...members])].slice(0, MOST_AT_A_GLANCE - 1) : members;
  const sheet = (close: () => void) => (
    <Sheet title="Wounds" onClose={close}>
      <Party />
    </Sheet>
  );
  return (
    <Opens className="rg-glance" sheet={sheet}>
      <span className="unseen">Wounds: </span>
      {shown.map((member) => (
        <span key={member.name} className="rg-member">
          <span className="clipped">{member.name}</span>{" "}
          <b>
            {isAlive(member) ? <Heart size={10} className="bad" fill="currentColor" /> : <Skull size={12} />}{" "}
            {member.wounds}{" "}
          </b>
          <Pips filled={member.wounds} of={member.fullWounds} />
        </span>
      ))}
      {members.length > shown.length && <span>{members.length - shown.length} more</span>}
    </Opens>
  );
}
