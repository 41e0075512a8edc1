import { ChevronLeft } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { Link } from "wouter";

export function Bar({ title, children }: { readonly title: string; readonly children?: ReactNode }): ReactNode {
  useEffect(() => {
    document.title = `${title} · Spellwright`;
    return () => {
      document.title = "Spellwright";
    };
  }, [title]);
  return (
    <header className="bar">
      <Link href="/" className="button quiet" aria-label="All tables">
        <ChevronLeft />
      </Link>
      <h1>{title}</h1>
      {children}
    </header>
  );
}

export function Page({ title, children }: { readonly title: string; readonly children: ReactNode }): ReactNode {
  return (
    <>
      <Bar title={title} />
      <main className="page stack">{children}</main>
    </>
  );
}
