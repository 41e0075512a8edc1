import { type ReactNode, Suspense, use, useEffect, useMemo, useRef, useState } from "react";
import { useLocation } from "wouter";
import { cached } from "../../analysis/cached.ts";
import type { RuleSet } from "../../engine/contract/rule-set.ts";
import { isRefusal } from "../../engine/data/refusal.ts";
import type { Named } from "../../text/names.ts";
import { catalogue, findListing, type Listing } from "../catalogue.ts";
import { Select } from "../forms/select.tsx";
import { Notice, Success } from "../kit/notice.tsx";
import { Page } from "../kit/page.tsx";
import { Paged } from "../kit/paged.tsx";
import { BackupNote } from "../upkeep/backup-note.tsx";
import { UpdateNote } from "../upkeep/update-note.tsx";
import { EditSpell } from "./edit-spell.tsx";
import { describeHaul, ImportSpells } from "./import-spells.tsx";
import { Export, Remove } from "./list-tools.tsx";
import { inOrder } from "./order.ts";
import { SchoolDetails } from "./school-details.tsx";
import { Details, SpellSearch } from "./spell-rows.tsx";
import { type Haul, type KeptList, useSpellList } from "./use-spell-list.ts";

function YourList({ rules, list }: { readonly rules: RuleSet; readonly list: KeptList }): ReactNode {
  const [news, setNews] = useState({ text: "", takesFocus: false });
  const status = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    if (news.takesFocus) status.current?.focus({ preventScroll: true });
  }, [news]);
  const spells = useMemo(() => inOrder(list.spells), [list.spells]);
  const remover = (what: string, rest: () => Partial<Haul>, label: string) => {
    const remove = async () => {
      const refusal = await list.change(rest());
      if (refusal) return refusal;
      // The button that had the focus has gone with its row.
      setNews({ text: `Removed ${what}.`, takesFocus: true });
      return null;
    };
    return (
      <Remove what={what} remove={remove}>
        {label}
      </Remove>
    );
  };
  const removerOf = (kind: keyof Haul, item: Named) =>
    remover(item.name, () => ({ [kind]: list[kind].filter((other) => other !== item) }), "Remove");
  const spellRow = (spell: Named) => (
    <Details key={spell.name} item={spell} columns={list.columns}>
      <div className="row">
        <EditSpell
          rules={rules}
          list={list}
          spell={spell}
          onSaved={(name) => setNews({ text: `Saved ${name}.`, takesFocus: name !== spell.name })}
        />
        {removerOf("spells", spell)}
      </div>
    </Details>
  );
  const isEmpty = spells.length + list.casters.length + list.schools.length === 0;
  return (
    <>
      {list.fault && <Notice>{list.fault}</Notice>}
      <UpdateNote />
      {!isEmpty && <BackupNote />}
      <div className="grid">
        <ImportSpells
          look="primary"
          list={list}
          onImported={(haul) => setNews({ text: `Imported ${describeHaul(haul)}.`, takesFocus: false })}
        />
        <Export list={list} />
      </div>
      <Success ref={status} tabIndex={-1}>
        {news.text}
      </Success>
      {list.casters.length > 0 && (
        <section className="stack tight">
          <h2 className="eyebrow">Characters</h2>
          <p className="faint">At a table, tap Give spells to add one as a caster.</p>
          <Paged label="Characters" items={list.casters}>
            {(caster) => (
              <Details key={caster.name} item={caster}>
                <div className="row">{removerOf("casters", caster)}</div>
              </Details>
            )}
          </Paged>
        </section>
      )}
      {list.schools.length > 0 && (
        <section className="stack tight">
          <h2 className="eyebrow">Schools</h2>
          <p className="faint">At a table, tap a caster's School to join one.</p>
          <Paged label="Schools" items={list.schools}>
            {(school) => (
              <SchoolDetails key={school.name} school={school}>
                <div className="row">{removerOf("schools", school)}</div>
              </SchoolDetails>
            )}
          </Paged>
        </section>
      )}
      {isEmpty ? (
        <section className="card stack tight">
          <h2>No spells yet</h2>
          <p>
            Import your own from a spreadsheet, from your notes or from Foundry VTT. You see what was read before
            anything is kept.
          </p>
          <p className="faint">Then, at any table of this rule set, tap Give spells.</p>
        </section>
      ) : (
        <SpellSearch
          spells={spells}
          columns={list.columns}
          tools={(found) =>
            found === spells &&
            remover(describeHaul(list), () => ({ spells: [], casters: [], schools: [] }), "Remove all")
          }
        >
          {spellRow}
        </SpellSearch>
      )}
    </>
  );
}

const WAITING = <div aria-busy />;
const loading = new Map<string, Promise<RuleSet>>();

function ListOf({ listing }: { readonly listing: Listing }): ReactNode {
  const rules = use(cached(loading, listing.id, listing.load));
  const list = useSpellList(rules);
  return list ? <YourList rules={rules} list={list} /> : WAITING;
}

const RULE_SETS = catalogue.map(({ id, title }) => [id, title] as const);

export function SpellsPage({ id }: { readonly id: string }): ReactNode {
  const [, navigate] = useLocation();
  const listing = findListing(id);
  return (
    <Page title="Your spells">
      {isRefusal(listing) ? (
        <Notice>{listing.message}</Notice>
      ) : (
        <div className="stack your-spells">
          <Select
            label="Rule set"
            note={listing.summary}
            options={RULE_SETS}
            value={listing.id}
            onChange={(chosen) => navigate(`/spells/${chosen}`, { replace: true })}
          />
          <Suspense key={listing.id} fallback={WAITING}>
            <ListOf listing={listing} />
          </Suspense>
        </div>
      )}
    </Page>
  );
}
