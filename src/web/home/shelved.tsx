import type { ReactNode } from "react";
import { Link } from "wouter";
import { Emblem } from "./emblem.tsx";

export function ShelfSection({
  title,
  children,
}: {
  readonly title: string;
  readonly children: readonly ReactNode[];
}): ReactNode {
  if (children.length === 0) return null;
  return (
    <section className="stack tight">
      <h2 className="eyebrow">{title}</h2>
      <ul className="stack tight">{children}</ul>
    </section>
  );
}

interface ShelvedProps {
  readonly href: string;
  /** The rule set's id. */
  readonly rules: string;
  readonly name: string;
  readonly lines: readonly string[];
  /** Its buttons. */
  readonly children: ReactNode;
}

/** One table, in a list of them. */
export function Shelved({ href, rules, name, lines, children }: ShelvedProps): ReactNode {
  return (
    <li className="shelved card">
      <Link href={href} className="tile">
        <Emblem id={rules} />
        <span>
          <b>{name}</b>
          {lines.map((line) => (
            <small key={line} className="clipped">
              {" "}
              {line}
            </small>
          ))}
        </span>
      </Link>
      {children}
    </li>
  );
}
