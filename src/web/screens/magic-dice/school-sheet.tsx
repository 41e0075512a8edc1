import { Pencil, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { correctionsOfEdit } from "../../../engine/corrections/between.ts";
import { isSame } from "../../../engine/data/patch.ts";
import { isRefusal } from "../../../engine/data/refusal.ts";
import { joining, STARTER_SCHOOLS, schoolOf, withSchool } from "../../../rules/magic-dice/helpers.ts";
import type { Caster, MagicDice, School } from "../../../rules/magic-dice/index.ts";
import { eachNameOnce, findNamed, replaceNamed, sameName } from "../../../text/names.ts";
import { counted, possessive } from "../../../text/words.ts";
import { Asked, useAsking } from "../../forms/asking.tsx";
import { Button, Choices, Switch } from "../../kit/controls.tsx";
import { Note, Notice } from "../../kit/notice.tsx";
import { plainMessage } from "../../kit/plain-words.ts";
import { Opens, Sheet } from "../../kit/sheet.tsx";
import { describeHaul, ImportSpells } from "../../spells/import-spells.tsx";
import { type Haul, useSpellList } from "../../spells/use-spell-list.ts";
import { useTable } from "../../table/context.ts";
import { SchoolTraits } from "./school.tsx";
import { SchoolEditor } from "./school-editor.tsx";

const NO_SCHOOL = "";

function verbFor(chosen: School | undefined, own: School | undefined, spells: number): string {
  if (!chosen) return own ? `Leave ${own.name}` : "Done";
  if (chosen === own) return spells > 0 ? `Take ${counted(spells, "spell")}` : "Done";
  return `${own && sameName(own.name, chosen.name) ? "Replace" : "Join"} ${chosen.name}${spells > 0 ? `, with ${counted(spells, "spell")}` : ""}`;
}

/** MD15. One step adds the school to the table if need be, makes it the caster's, and gives them the spells that are on. */
export function SchoolSheet({ caster: shown, onClose }: { readonly caster: Caster; onClose(): void }): ReactNode {
  const { present, correct } = useTable<MagicDice>();
  const { state, rules } = present;
  const { schools = [] } = state;
  // While a step is being changed, the board shows the caster as they were before it.
  const caster = findNamed(state.casters, shown.name) ?? shown;
  const own = schoolOf(caster, state);
  const [name, setName] = useState(own?.name ?? NO_SCHOOL);
  const [unwanted, setUnwanted] = useState<readonly string[]>([]);
  const { isWaiting, refusal, follow } = useAsking();
  const list = useSpellList(rules);
  const yours = (list?.schools ?? []) as readonly School[];
  const [isRenewing, setRenewing] = useState(false);
  const [news, setNews] = useState("");

  const all = eachNameOnce([...schools, ...yours, ...STARTER_SCHOOLS]);
  const [held, kept] = [findNamed(schools, name), findNamed(yours, name)];
  const differs = held && kept && !isSame(held, kept);
  const chosen = differs && isRenewing ? kept : findNamed(all, name);
  const choose = (school: string, renews = false) => {
    setName(school);
    setRenewing(renews);
    setNews("");
  };
  const onImported = (haul: Haul) => {
    const [first] = haul.schools;
    if (first) choose(first.name, true);
    else setNews(`No new school was in that. Give spells now offers its ${describeHaul(haul)}.`);
  };
  const offered = (chosen?.spells ?? []).filter((spell) => !findNamed(caster.spells, spell.name));
  const taken = offered.filter((spell) => !unwanted.includes(spell.name));
  const join = async () => {
    const table = chosen && !schools.includes(chosen) ? withSchool(state, chosen, held) : state;
    const joined = { ...joining(caster, chosen ?? null), spells: [...caster.spells, ...taken] };
    const corrections = correctionsOfEdit(rules, present, { ...table, casters: replaceNamed(table.casters, joined) });
    return isRefusal(corrections) ? corrections : correct(corrections);
  };
  const editor = (school?: School) => (close: () => void) => (
    <SchoolEditor school={school} caster={caster} onSaved={choose} onClose={close} />
  );
  const footer = isWaiting ? (
    <Asked onClose={onClose} />
  ) : (
    <>
      {refusal && <Notice>{plainMessage(refusal)}</Notice>}
      <Button look="primary" onClick={() => follow(join(), onClose)}>
        {verbFor(chosen, own, taken.length)}
      </Button>
    </>
  );
  return (
    <Sheet title={`${possessive(caster.name)} school`} footer={footer} onClose={onClose}>
      <Choices
        label="School"
        className="segments wrap"
        options={[{ value: NO_SCHOOL, label: "None" }, ...all.map((one) => ({ value: one.name, label: one.name }))]}
        value={findNamed(all, name)?.name ?? NO_SCHOOL}
        onChange={(value: string) => choose(value)}
      />
      <div className="row md-tools">
        <Opens sheet={editor()}>
          <Plus size={18} /> New school
        </Opens>
        {list && <ImportSpells list={list} title="Import a school" onImported={onImported} />}
        {chosen && !(differs && isRenewing) && (
          <Opens sheet={editor(chosen)}>
            <Pencil size={18} /> Edit {chosen.name}
          </Opens>
        )}
      </div>
      {news && <Note>{news}</Note>}
      {differs && (
        <Switch checked={isRenewing} onChange={setRenewing}>
          Replace the table's {held.name} with the one in Your spells
        </Switch>
      )}
      {chosen && <SchoolTraits school={chosen} />}
      {offered.length > 0 && (
        <fieldset className="stack tight">
          <legend className="eyebrow">Spells to take</legend>
          {offered.map((spell) => (
            <Switch
              key={spell.name}
              className="md-offer"
              checked={taken.includes(spell)}
              onChange={(isOn) =>
                setUnwanted(isOn ? unwanted.filter((one) => one !== spell.name) : [...unwanted, spell.name])
              }
            >
              {spell.name} <small>{spell.effect}</small>
            </Switch>
          ))}
        </fieldset>
      )}
    </Sheet>
  );
}
