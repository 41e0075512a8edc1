import type { ReactNode } from "react";
import { Opened } from "../play/opened.tsx";
import { Cards } from "./cards.tsx";

const loadNothing = async () => null;

export function CardPage({ id }: { readonly id: string }): ReactNode {
  return (
    <Opened id={id} load={loadNothing}>
      {(kept) => <Cards back={`/table/${id}`} table={kept.snapshot().table} />}
    </Opened>
  );
}
