import type { ReactNode } from "react";
import { classes } from "./controls.tsx";

interface PanelProps {
  readonly title: ReactNode;
  /** Under the title. Plain text is drawn faint. */
  readonly about?: ReactNode;
  /** Across from the title: a pencil, or a tag. */
  readonly corner?: ReactNode;
  readonly className?: string;
  readonly children?: ReactNode;
}

/** A card with a heading. */
export function Panel({ title, about, corner, className, children }: PanelProps): ReactNode {
  return (
    <section className={classes("card stack tight", className)}>
      <div className="row spread">
        <div>
          <h2>{title}</h2>
          {typeof about === "string" ? <p className="faint prose">{about}</p> : about}
        </div>
        {corner}
      </div>
      {children}
    </section>
  );
}
