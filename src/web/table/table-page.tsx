import type { ReactNode } from "react";
import { loadScreen } from "../screens/screen.ts";
import { Opened } from "./opened.tsx";
import { TableView } from "./table-view.tsx";

export function TablePage({ id }: { readonly id: string }): ReactNode {
  return (
    <Opened id={id} load={loadScreen}>
      {(kept, screen) => <TableView kept={kept} screen={screen} />}
    </Opened>
  );
}
