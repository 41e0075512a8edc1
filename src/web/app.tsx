import { Activity, lazy, type ReactNode, Suspense, useState } from "react";
import { Route, Router, Switch, useLocation } from "wouter";
import { useHashLocation } from "wouter/use-hash-location";
import { Home } from "./home/home.tsx";
import { Page } from "./kit/page.tsx";
import { readOrigin } from "./lab/origin.ts";
import { Safety } from "./safety.tsx";

const BackupPage = lazy(async () => ({ default: (await import("./backup/backup-page.tsx")).BackupPage }));
const CardPage = lazy(async () => ({ default: (await import("./card/card-page.tsx")).CardPage }));
const TablePage = lazy(async () => ({ default: (await import("./solo/table-page.tsx")).TablePage }));
const SharedPage = lazy(async () => ({ default: (await import("./sharing/shared-page.tsx")).SharedPage }));
const JoinPage = lazy(async () => ({ default: (await import("./sharing/join-page.tsx")).JoinPage }));
const RulesPage = lazy(async () => ({ default: (await import("./rules/rules-page.tsx")).RulesPage }));
const LabPage = lazy(async () => ({ default: (await import("./lab/lab-page.tsx")).LabPage }));
const SpellsPage = lazy(async () => ({ default: (await import("./spells/spells-page.tsx")).SpellsPage }));

const LAB = /^\/lab(?:[/?]|$)/;

function Routes({ location }: { readonly location: string }): ReactNode {
  return (
    <Switch location={location}>
      <Route path="/" component={Home} />
      <Route path="/table/:id/card">{({ id }) => <CardPage key={id} id={id} />}</Route>
      <Route path="/table/:id">{({ id }) => <TablePage key={id} id={id} />}</Route>
      <Route path="/shared/:id/card">{({ id }) => <SharedPage key={id} id={id} isCard />}</Route>
      <Route path="/shared/:id">{({ id }) => <SharedPage key={id} id={id} />}</Route>
      <Route path="/join/:table/:token">
        {({ table, token }) => <JoinPage key={token} table={table} token={token} />}
      </Route>
      <Route path="/rules/:id/:clause?">{({ id, clause }) => <RulesPage id={id} clause={clause} />}</Route>
      <Route path="/spells/:id">{({ id }) => <SpellsPage id={id} />}</Route>
      <Route path="/backup" component={BackupPage} />
      <Page title="No such page">
        <p>This address leads nowhere in Spellwright.</p>
      </Page>
    </Switch>
  );
}

/** The table that opened the lab waits behind it, so that Back finds its caster, spell and adjustments as they were left. */
function Pages(): ReactNode {
  const [location] = useLocation();
  const isLab = LAB.test(location);
  const [behind, setBehind] = useState("");
  if (!isLab && behind !== location) setBehind(location);
  return (
    <>
      {(!isLab || readOrigin()?.table === `#${behind}`) && (
        <Activity mode={isLab ? "hidden" : "visible"}>
          <Suspense>
            <Routes location={isLab ? behind : location} />
          </Suspense>
        </Activity>
      )}
      <Suspense>{isLab && <LabPage />}</Suspense>
    </>
  );
}

export function App(): ReactNode {
  return (
    <Safety>
      <Router hook={useHashLocation}>
        <Pages />
      </Router>
    </Safety>
  );
}
